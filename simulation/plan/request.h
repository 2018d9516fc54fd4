#pragma once

#include "simulation/trace/keys.h"

namespace idemsim {

// All that a handler can see of what was asked. It does not name the intent.
struct Request {
  Id user{};
  Id item{};
  Id order{};
  Id id{};
  Id token{};
  Id message{};
  std::int64_t version = 0;  // Of the item's stock, as last read; or when its value was chosen.

  Key orderRow() const { return {KeySpace::orders, order}; }
  Key stockRow() const { return {KeySpace::stock, item}; }
  // What `set_value` sets, which differs for each intent.
  std::int64_t value() const { return static_cast<std::int64_t>(order.owner()); }
  Key valueRow() const { return {KeySpace::values, item}; }
};

// A lock that an execution was given. Numbers rise through the run.
struct Grant {
  Key lock{};
  std::int64_t number = 0;
};

}  // namespace idemsim
