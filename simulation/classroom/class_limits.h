#pragma once

// docs/classroom.md states these.

#include <cstddef>
#include <exception>

#include "simulation/kernel/text.h"
#include "simulation/kernel/time.h"

namespace idemsim {

struct Rate {
  int burst;
  Duration refill;  // For each one after those.
};

struct ClassLimits {
  std::size_t attendees = 300;
  std::size_t nameLetters = 40;
  std::size_t answerBytes = std::size_t{16} << 10U;
  std::size_t answersOfEach = 300;
  Duration judging = 20_s;
  Rate requestsOfEach{100, 100_ms};
  Rate wrongCodes{20, 2_s};  // From one address.
};

// What an attendee asked for cannot be done.
class Refused : public std::exception {
 public:
  enum class Why : std::uint8_t {
    bad_input,
    stranger,
    not_allowed,
    unknown,
    conflict,
    too_large,
    too_often
  };

  Refused(Why why, Text message)
      : why_(why), message_(std::move(message)), english_(message_.english()) {}

  Why why() const { return why_; }
  const Text& message() const { return message_; }
  const char* what() const noexcept override { return english_.c_str(); }

 private:
  Why why_;
  Text message_;
  std::string english_;
};

}  // namespace idemsim
