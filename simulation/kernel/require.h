#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace idemsim {

// A mistake in the program or in a defence, as against one in the user's input.
class BrokenRule : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// An assertion that every build checks.
inline void require(bool holds, std::string_view otherwise) {
  if (!holds) [[unlikely]]
    throw BrokenRule(std::string(otherwise));
}

}  // namespace idemsim
