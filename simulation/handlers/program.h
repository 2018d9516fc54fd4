#pragma once

#include <optional>
#include <string>

#include "simulation/language/datum.h"
#include "simulation/plan/defence.h"
#include "simulation/scenario/handler_code.h"

namespace idemsim {

// A scenario's code, with what its calls need of the plan. Nothing changes it, so threads share it.
struct Program {
  explicit Program(const DefenceSetup& setup);

  struct Handler {
    std::string code;
    std::optional<CodeOrigin> origin;
    int stepsBesideActs = 0;
    bool comparesOrder = false;  // It may rightly skip a value that is out of date.
    EnumArray<Verb::attempt, Text> whyCannot;
  };

  const Handler& handlerOf(Role role) const { return role == Role::consumer ? consumer : service; }
  // The entry must be a step.
  PointId pointOf(const ApiEntry& entry) const {
    return points[static_cast<ApiId>(&entry - handlerApi().data())];
  }

  Scenario scenario;
  Handler service;
  Handler consumer;
  Datum params{Datum::Fields()};
  IdTable<ApiId, PointId> points;
};

}  // namespace idemsim
