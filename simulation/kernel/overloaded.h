#pragma once

namespace idemsim {

// One visitor for std::visit, made of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace idemsim
