#include "simulation/sweep/sweep_advice.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

class Adviser {
 public:
  Adviser(const SweepResult& sweep, const Catalogue& catalogue)
      : sweep_(sweep),
        plan_(sweep.plan),
        catalogue_(catalogue.of(sweep.plan.base)),
        ranges_(goodRanges(sweep)) {}

  Advice advise() const {
    if (plan_.goals.empty()) {
      return {Text::tr("There are no goals yet. Add some to get a range."), {}};
    }
    if (ranges_.empty()) {
      Advice none{undecidedCells().empty() ? Text::tr("No value meets these goals.")
                                           : Text::tr("No value is shown to meet these goals."),
                  {}};
      addUndecided(none.reasons);
      std::ranges::copy(obstacles(), std::back_inserter(none.reasons));
      return none;
    }
    Advice advice{headline(), {}};
    for (const GoodRange& range : ranges_) {
      if (plan_.axes.size() == 2) {
        std::vector<Text> parts = endsOf(range);
        parts.insert(parts.begin(), Text::tr("With %1 at %2, %3 can be %4.")
                                        .arg(plan_.axes[1].key)
                                        .arg(plan_.axes[1].values[range.row].typed)
                                        .arg(plan_.axes[0].key)
                                        .arg(spanOf(range)));
        parts.push_back(harmWithin(range));
        advice.reasons.push_back(sentences(parts));
      } else {
        advice.reasons.push_back(harmWithin(range));
        std::ranges::copy(endsOf(range), std::back_inserter(advice.reasons));
      }
    }
    if (plan_.axes.size() == 1 && !plan_.axes[0].isOrdered()) addMisses(advice.reasons);
    addUndecided(advice.reasons);
    addConfidence(advice.reasons);
    advice.reasons.push_back(
        Text::tr("Only failures that the scenario gives a rate are counted. Search the design for "
                 "what any other, such as a write that fails, would do."));
    return advice;
  }

 private:
  // As typed, since the answer is there to be copied into a configuration.
  Text labelAt(std::size_t cell) const { return Text::verbatim(plan_.valueAt(cell, 0).typed); }

  Text spanOf(const GoodRange& range) const {
    if (range.cells.size() == 1) return labelAt(range.cells.front());
    return Text::tr("%1 to %2").arg(labelAt(range.cells.front())).arg(labelAt(range.cells.back()));
  }

  Text headline() const {
    if (plan_.axes.size() == 2) {
      std::size_t good = 0;
      for (const GoodRange& range : ranges_) good += range.cells.size();
      return Text::tr("The goals are met in %1 of %2 cells.").arg(good).arg(plan_.cellCount());
    }
    std::vector<Text> spans;
    for (const GoodRange& range : ranges_) spans.push_back(spanOf(range));
    return Text::tr("%1 meets the goals at %2.").arg(plan_.axes[0].key).arg(commaList(spans));
  }

  Text goalsThatAre(GoalVerdict verdict, const SweepCell& result) const {
    std::vector<Text> goals;
    for (std::size_t index = 0; index < plan_.goals.size(); ++index) {
      if (result.verdicts[index] != verdict) continue;
      const Goal& goal = plan_.goals[index];
      const auto found = result.estimate(goal.metric);
      const auto metric = findMetric(catalogue_, goal.metric);
      Text figure = Text::tr("no value");
      if (found && metric && verdict == GoalVerdict::missed) {
        const bool byLargest = isMaximum(goal.metric) && goal.max;
        figure = describeMetric(metric->unit, byLargest ? found->largest : found->interval.mean);
      } else if (found && metric) {
        figure = describeInterval(metric->unit, found->interval);
      }
      goals.push_back(Text::tr("\"%1\" with %2").arg(describeGoal(goal, catalogue_)).arg(figure));
    }
    return commaList(goals);
  }

  Text missAt(std::size_t cell, const Text& name) const {
    const SweepCell& result = decidingRuns(sweep_, cell);
    const bool onlyWhenFresh = &result != sweep_.cells[cell].get();
    Text pattern = onlyWhenFresh ? Text::tr("%1 passed at first, but on fresh seeds misses %2.")
                                 : Text::tr("%1 misses %2.");
    if (result.verdict() == GoalVerdict::undecided)
      pattern = onlyWhenFresh
                    ? Text::tr("%1 passed at first, but on fresh seeds is undecided on %2.")
                    : Text::tr("%1 is undecided on %2.");
    return pattern.arg(name).arg(goalsThatAre(result.verdict(), result));
  }

  // Whether or not it has a goal. Each harm is given at the value where it is most.
  Text harmWithin(const GoodRange& range) const {
    std::vector<Text> harms;
    for (const Outcome outcome : kOutcomes | std::views::reverse | std::views::filter(isHarm)) {
      const std::string path = "shares." + std::string(describe(outcome).name);
      const auto shareAt = [&](std::size_t cell) {
        return sweep_.cells[cell]->estimate(path).value_or(Estimate{}).interval.mean;
      };
      const std::size_t most = std::ranges::max(range.cells, {}, shareAt);
      if (shareAt(most) == 0) continue;
      const Text pattern =
          range.cells.size() == 1 ? Text::tr("%1 %2") : Text::tr("%1 up to %2 (at %3)");
      harms.push_back(
          pattern.arg(describe(outcome).label)
              .arg(describeMetric(MetricUnit::share, std::max(shareAt(most), kNegligibleShare)))
              .arg(labelAt(most)));
    }
    return harms.empty()
               ? Text::tr("No harm was seen at %1.").arg(spanOf(range))
               : Text::tr("Harm that is left at %1: %2.").arg(spanOf(range)).arg(commaList(harms));
  }

  std::vector<std::size_t> undecidedCells() const {
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < plan_.cellCount(); ++cell) {
      if (verdictAt(sweep_, cell) == GoalVerdict::undecided) cells.push_back(cell);
    }
    return cells;
  }

  void addUndecided(std::vector<Text>& reasons) const {
    const std::vector<std::size_t> cells = undecidedCells();
    if (cells.empty()) return;
    std::vector<Text> names;
    for (const std::size_t cell : cells) names.push_back(labelAt(cell));
    const Text which = plan_.axes.size() == 1 ? Text::tr("Undecided: %1.").arg(commaList(names))
                                              : Text::tr("Undecided cells: %1.").arg(cells.size());
    reasons.push_back(sentences({which, whatItWouldTake(decidingRuns(sweep_, cells.front()))}));
  }

  Text whatItWouldTake(const SweepCell& first) const {
    if (const std::optional<std::int64_t> runs = runsToDecide(sweep_))
      return Text::tr("About %1 runs of each value should settle most of that.")
          .arg(groupedDigits(*runs));
    if (const std::optional<double> intents = first.intentsToDecide(plan_.goals))
      return Text::tr("That would take about %1 intents for each value.").arg(roughCount(*intents));
    return Text::tr(
        "More runs cannot settle it. Of what is left to chance, give a limit above 0, such as \"1 "
        "in a "
        "million\"; and for a percentile, 500 intents in a run or more.");
  }

  std::vector<Text> endsOf(const GoodRange& range) const {
    if (!plan_.axes[0].isOrdered()) return {};
    const auto beyond = [&](std::optional<std::size_t> cell) {
      return cell ? missAt(*cell, labelAt(*cell)) : Text::tr("the sweep goes no further.");
    };
    return {Text::tr("Lower end: %1").arg(beyond(range.below)),
            Text::tr("Upper end: %1").arg(beyond(range.above))};
  }

  void addMisses(std::vector<Text>& reasons) const {
    for (std::size_t cell = 0; cell < plan_.cellCount(); ++cell) {
      if (!holdsAt(sweep_, cell)) reasons.push_back(missAt(cell, labelAt(cell)));
    }
  }

  void addConfidence(std::vector<Text>& reasons) const {
    for (const GoodRange& range : ranges_) {
      if (!sweep_.fresh[range.cells.front()] || !sweep_.fresh[range.cells.back()]) return;
    }
    const auto seed = [&](std::size_t run) {
      return plan_.scenarioOf(ranges_.front().cells.front(), run, catalogue_)[settings::kSeed];
    };
    reasons.push_back(plan_.runs == 1
                          ? Text::tr("Each end was confirmed on the fresh seed %1.").arg(seed(1))
                          : Text::tr("Each end was confirmed on fresh seeds, %1 to %2.")
                                .arg(seed(plan_.runs))
                                .arg(seed(2 * plan_.runs - 1)));
  }

  // Where each goal is met by itself, which shows the two that pull apart.
  std::vector<Text> obstacles() const {
    std::vector<Text> reasons;
    for (std::size_t goal = 0; goal < plan_.goals.size(); ++goal) {
      const Text name = describeGoal(plan_.goals[goal], catalogue_);
      const auto met = [&](const SharedCell& cell) {
        return cell->verdicts[goal] == GoalVerdict::met;
      };
      const auto count = std::ranges::count_if(sweep_.cells, met);
      if (count == 0) {
        reasons.push_back(whereUnmet(sweep_, goal, name));
      } else if (plan_.axes.size() == 2) {
        reasons.push_back(Text::tr("\"%1\" alone is met in %2 of %3 cells.")
                              .arg(name)
                              .arg(count)
                              .arg(plan_.cellCount()));
      } else {
        reasons.push_back(Text::tr("\"%1\" alone is met at %2.").arg(name).arg(spansFor(goal)));
      }
    }
    for (std::size_t cell = 0; cell < plan_.cellCount(); ++cell) {
      const bool isOpen =
          plan_.axes.size() == 1 && verdictAt(sweep_, cell) == GoalVerdict::undecided;
      if (isOpen || sweep_.fresh[cell])
        reasons.push_back(missAt(cell, Text::verbatim(plan_.nameOf(cell))));
    }
    return reasons;
  }

  Text spansFor(std::size_t goal) const {
    std::vector<GoodRange> ranges;
    bool open = false;
    for (const std::size_t cell : plan_.axes[0].ascending()) {
      const bool met = sweep_.cells[cell]->verdicts[goal] == GoalVerdict::met;
      if (met && !open) ranges.emplace_back();
      if (met) ranges.back().cells.push_back(cell);
      open = met && plan_.axes[0].isOrdered();
    }
    std::vector<Text> spans;
    for (const GoodRange& range : ranges) spans.push_back(spanOf(range));
    return commaList(spans);
  }

  const SweepResult& sweep_;
  const SweepPlan& plan_;
  const Catalogue& catalogue_;
  std::vector<GoodRange> ranges_;
};

Text underTails(const SweepPlan& plan, const Catalogue& catalogue, const Text& answer) {
  std::set<Delay::Tail> tails;
  for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
    const Scenario scenario = plan.scenarioOf(cell, 0, catalogue);
    for (const SettingSpec* delay : delaysWithTails(scenario, catalogue)) {
      tails.insert(std::get<Delay>(scenario.values.valueOf(*delay)).tail);
    }
  }
  if (tails.size() != 1) {
    return plan.tails == Tails::swapped ? Text::tr("With each tail swapped: %1").arg(answer)
                                        : Text::tr("With the tails as given: %1").arg(answer);
  }
  return tails.contains(Delay::Tail::power) ? Text::tr("With a power tail: %1").arg(answer)
                                            : Text::tr("With an exponential tail: %1").arg(answer);
}

}  // namespace

Text whereUnmet(const SweepResult& sweep, std::size_t goal, const Text& name) {
  std::vector<Text> open;
  for (std::size_t cell = 0; cell < sweep.cells.size(); ++cell) {
    if (sweep.cells[cell]->verdicts[goal] == GoalVerdict::undecided)
      open.push_back(Text::verbatim(sweep.plan.valueAt(cell, 0).typed));
  }
  if (open.empty()) return Text::tr("\"%1\" is missed everywhere.").arg(name);
  if (open.size() == sweep.cells.size())
    return Text::tr("\"%1\" is undecided everywhere.").arg(name);
  const Text where =
      sweep.plan.axes.size() == 1 ? commaList(open) : Text::tr("%1 of the cells").arg(open.size());
  return Text::tr("\"%1\" is undecided at %2, and missed elsewhere.").arg(name).arg(where);
}

std::vector<Advice> adviceOn(const Tuning& tuning, const Catalogue& catalogue) {
  std::vector<Advice> all{Adviser(tuning.sweep, catalogue).advise()};
  if (tuning.otherTail) {
    all.push_back(Adviser(*tuning.otherTail, catalogue).advise());
  } else if (!tuning.otherTailFailure.empty()) {
    all.push_back({Text::tr("The sweep could not finish."), {tuning.otherTailFailure}});
  } else {
    return all;
  }
  SweepPlan plan = tuning.sweep.plan;
  all[0].headline = underTails(plan, catalogue, all[0].headline);
  plan.tails = Tails::swapped;
  all[1].headline = underTails(plan, catalogue, all[1].headline);
  return all;
}

Text describeEstimate(const SweepCell& cell, const MetricSpec& metric) {
  const std::optional<Estimate> found = cell.estimate(metric.path);
  if (!found) return Text::tr("no value");
  std::vector<Text> parts{describeInterval(metric.unit, found->interval)};
  if (found->split && measuresHarm(metric.path)) {
    for (const IncidentHarm& incident : found->split->incidents) {
      if (incident.intents.mean > 0)
        parts.push_back(Text::tr("%1 in each incident").arg(roughCount(incident.intents.mean)));
    }
  }
  const std::optional<Interval> day = cell.perDay(metric.unit, *found);
  if (day && day->high > 0) {
    const Text daily = day->isUnseen() ? Text::tr("at most %1 a day").arg(roughCount(day->high))
                                       : Text::tr("%1 a day").arg(roughCount(day->mean));
    parts.push_back(cell.dayLeavesOutScript ? Text::tr("%1 by chance alone").arg(daily) : daily);
  }
  return Text::joined(parts, Text::tr("%1; %2"));
}

}  // namespace idemsim
