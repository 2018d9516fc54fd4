#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/text.h"

namespace idemsim {

// One thing wrong with the user's input, and as much as is known of where it is.
struct Problem {
  Text message{};
  std::string key{};  // As `--set` spells it: "lock.ttl", "fault.2.for".
  std::string file{};
  int line = 0;
  int lineOfCode = 0;  // If the key is a handler's code.

  // "orders.toml:7: lock.ttl: ..."
  Text located() const;
};

class BadInput : public std::exception {
 public:
  explicit BadInput(std::vector<Problem> problems);
  explicit BadInput(Text message, std::string key = {});

  const std::vector<Problem>& problems() const { return problems_; }
  const char* what() const noexcept override { return english_.c_str(); }

 private:
  std::vector<Problem> problems_;
  std::string english_;
};

// The valid name that takes the fewest edits to reach; empty if none is near.
std::string nearestName(std::string_view typed, const std::vector<std::string>& valid);

// Says that `typed` is not among the valid names, which is near, and lists them if they are few.
Text unknownName(std::string_view typed, const std::vector<std::string>& valid);

}  // namespace idemsim
