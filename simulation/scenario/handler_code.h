#pragma once

// The handlers of a scenario that are code.

#include <array>
#include <string_view>
#include <vector>

#include "simulation/kernel/problem.h"
#include "simulation/language/survey.h"
#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/scenario.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/events.h"

namespace idemsim {

inline constexpr std::string_view kCodeLayer = "code";
inline constexpr std::string_view kCodeFileKey = "file";

// What a scenario says of the service, or of the consumer.
struct HandlerKeys {
  bool isCodeIn(const Scenario& scenario) const { return !scenario.values.isDefault(code); }
  // Null if it was not read from a file, or has been edited since.
  const CodeOrigin* originIn(const Scenario& scenario) const;

  Role role;
  std::string_view table;
  const settings::Names& steps;
  const Setting<std::string>& code;
  CodeOrigin Scenario::*origin;
};

extern const HandlerKeys kServiceKeys, kConsumerKeys;
inline constexpr std::array kHandlers{&kServiceKeys, &kConsumerKeys};

inline const HandlerKeys& keysOf(Role role) {
  return role == Role::consumer ? kConsumerKeys : kServiceKeys;
}

bool hasCode(const Scenario& scenario);

// Says the line of the code, and is at the line of the file if that is known.
Problem problemInCode(const HandlerKeys& handler, const CodeOrigin* origin,
                      const CodeRemark& remark);

// Why the scenario cannot serve this call, or nothing. `effect` is the name given to `effect`.
Text whyCannotCall(const Scenario& scenario, Role role, Verb verb, std::string_view effect);

// See validation.h.
std::vector<Problem> conflictsInCode(const Scenario& scenario, const Catalogue& whole);
std::vector<Problem> oversightsInCode(const Scenario& scenario, const Catalogue& whole);

}  // namespace idemsim
