#pragma once

#include "simulation/trace/causes.h"
#include "simulation/trace/keys.h"

namespace idemsim {

// A defence's decision on one execution or click.
struct Ruling {
  enum class Kind : std::uint8_t { pass, stop, bypass };

  static Ruling pass(Key key, Cause ifLeaked = nullptr) {
    return {Kind::pass, Action::none, key, ifLeaked};
  }
  static Ruling stop(Key key, Action action) { return {Kind::stop, action, key, nullptr}; }
  static Ruling bypass() { return {}; }

  bool stops() const { return kind == Kind::stop; }

  Kind kind = Kind::bypass;
  Action action = Action::none;
  Key key{};
  Cause ifLeaked = nullptr;  // For a leak that the key's history cannot explain.
};

}  // namespace idemsim
