#pragma once

#include <string>
#include <vector>

#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

struct StepRow {
  enum class State : std::uint8_t { taken, switched_off, refused };

  std::string name;
  Text label{};
  std::vector<Text> notes{};  // The user's word for it, and the guards inside it.
  int depth = 0;              // How many steps wrap it.
  bool wraps = false;
  State state = State::taken;
};

// One handler's steps as an editor shows them: those listed, even if they cannot run, and whatever
// takes its usual place among them. Each edit gives a scenario that lists them all.
class HandlerSteps {
 public:
  HandlerSteps(Scenario scenario, const Catalogue& catalogue, const settings::Names& list);

  const Scenario& scenario() const { return scenario_; }
  bool isListed() const { return !scenario_[*list_].empty(); }
  const std::vector<std::string>& names() const { return names_; }
  std::vector<StepRow> rows() const;
  std::vector<StepRow> addable() const;

  // Switches on what the step needs, and takes it from the other handler.
  Scenario with(std::string_view name) const;
  // Switches off what would bring the step back.
  Scenario without(std::size_t index) const;
  Scenario moved(std::size_t from, std::size_t to) const;
  Scenario asUsual() const;

 private:
  bool isService() const { return list_ == &settings::service::kSteps; }
  const ListedSteps& taken() const { return isService() ? outline_.service : outline_.consumer; }
  const ListedStep* stepNamed(std::string_view name) const;
  bool isWrite(std::string_view name) const;
  bool canTake(const ListedStep& step) const;
  StepRow rowOf(const ListedStep& step) const;
  std::size_t placeFor(const ListedStep& step) const;
  Scenario listing(const std::vector<std::string>& names) const;

  Scenario scenario_;
  const Catalogue* catalogue_;
  const settings::Names* list_;
  ListedSteps listable_;
  Outline outline_;
  std::vector<std::string> names_;
};

}  // namespace idemsim
