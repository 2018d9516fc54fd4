#pragma once

// Answers a step's question by running the engine.

#include <optional>
#include <string>
#include <vector>

#include "simulation/search/matrix.h"
#include "simulation/workshop/course.h"
#include "simulation/world/run.h"

namespace idemsim {

// One design under one trouble, or with none.
struct DesignRun {
  Scenario scenario;
  Metrics metrics;
};

struct StepRun {
  bool agreesWith(const Answers& stated) const;
  // The places of the options that hold the answer: one, unless designs tie.
  std::vector<std::size_t> rightOptions(const LessonStep& step) const;
  // "2", "duplicated" or "lease, index", as a file would state it.
  std::string answerAsTyped() const;

  Scenario scenario;
  std::optional<double> number;
  std::vector<std::string> names;

  // Of a step about one design.
  RunResult result;
  IntentId intent = IntentId::none;
  // Of a step that compares designs: a row for each, or the search's own matrix.
  std::vector<std::vector<DesignRun>> rows;
  Matrix matrix;
  std::vector<std::int64_t> harmed;     // For each design: intents, or cells of the matrix.
  std::vector<std::int64_t> corrupted;  // Those of them that left wrong data.
};

// `scenario` is the step's own, before or after its change, or a learner's version of it.
StepRun runStep(const LessonStep& step, const Scenario& scenario, const Catalogue& catalogue,
                const Control& control = {});

}  // namespace idemsim
