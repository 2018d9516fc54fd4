#include "simulation/sweep/sweep_advice.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/settings.h"
#include "simulation/sweep/randomness.h"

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
    if (plan_.base.goals.empty()) {
      return {Text::tr("There are no goals yet. Add some to get a range."), {}};
    }
    if (ranges_.empty()) return {Text::tr("No value meets these goals."), obstacles()};
    Advice advice{headline(), {}};
    for (const GoodRange& range : ranges_) {
      if (plan_.axes.size() == 2) {
        std::vector<Text> parts = endsOf(range);
        parts.insert(parts.begin(), Text::tr("With %1 at %2, %3 can be %4.")
                                        .arg(plan_.axes[1].key)
                                        .arg(plan_.axes[1].values[range.row].typed)
                                        .arg(plan_.axes[0].key)
                                        .arg(spanOf(range)));
        advice.reasons.push_back(sentences(parts));
      } else {
        std::ranges::copy(endsOf(range), std::back_inserter(advice.reasons));
      }
    }
    if (plan_.axes.size() == 1 && !plan_.axes[0].isOrdered()) addMisses(advice.reasons);
    addConfidence(advice.reasons);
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

  Text missAt(std::size_t cell, const Text& name) const {
    const bool onlyWhenFresh = sweep_.cells[cell]->meets();
    const SweepCell& result = onlyWhenFresh ? *sweep_.fresh[cell] : *sweep_.cells[cell];
    std::vector<Text> misses;
    for (const std::size_t index : result.missedGoals) {
      const Goal& goal = plan_.base.goals[index];
      const auto found = result.estimate(goal.metric);
      const auto metric = findMetric(catalogue_, goal.metric);
      misses.push_back(Text::tr("\"%1\" with %2")
                           .arg(describeGoal(goal, catalogue_))
                           .arg(found && metric ? Text::verbatim(formatMetric(metric->unit,
                                                                              found->interval.mean))
                                                : Text::tr("no value")));
    }
    return (onlyWhenFresh ? Text::tr("%1 passed at first, but on fresh seeds misses %2.")
                          : Text::tr("%1 misses %2."))
        .arg(name)
        .arg(commaList(misses));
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
    std::set<std::size_t> close;
    for (const GoodRange& range : ranges_) {
      for (const std::size_t end : {range.cells.front(), range.cells.back()}) {
        if (!sweep_.fresh[end]) return;
        close.insert(sweep_.fresh[end]->closeGoals.begin(), sweep_.fresh[end]->closeGoals.end());
      }
    }
    const auto seed = [&](std::size_t run) {
      return plan_.scenarioOf(ranges_.front().cells.front(), run, catalogue_)[settings::kSeed];
    };
    reasons.push_back(plan_.runs == 1
                          ? Text::tr("Each end was confirmed on the fresh seed %1.").arg(seed(1))
                          : Text::tr("Each end was confirmed on fresh seeds, %1 to %2.")
                                .arg(seed(plan_.runs))
                                .arg(seed(2 * plan_.runs - 1)));
    for (const std::size_t goal : close) {
      reasons.push_back(
          Text::tr("At an end, \"%1\" is met by the mean but not by its whole 95% interval.")
              .arg(describeGoal(plan_.base.goals[goal], catalogue_)));
    }
  }

  // Where each goal is met by itself, which shows the two that pull apart.
  std::vector<Text> obstacles() const {
    std::vector<Text> reasons;
    for (std::size_t goal = 0; goal < plan_.base.goals.size(); ++goal) {
      const Text name = describeGoal(plan_.base.goals[goal], catalogue_);
      const auto met = [&](const SharedCell& cell) {
        return std::ranges::count(cell->missedGoals, goal) == 0;
      };
      const auto count = std::ranges::count_if(sweep_.cells, met);
      if (count == 0) {
        reasons.push_back(Text::tr("\"%1\" is met nowhere.").arg(name));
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
      if (sweep_.fresh[cell]) reasons.push_back(missAt(cell, Text::verbatim(plan_.nameOf(cell))));
    }
    return reasons;
  }

  Text spansFor(std::size_t goal) const {
    std::vector<GoodRange> ranges;
    bool open = false;
    for (const std::size_t cell : plan_.axes[0].ascending()) {
      const bool met = std::ranges::count(sweep_.cells[cell]->missedGoals, goal) == 0;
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

std::string roughCount(double count) {
  const double step = count < 1000 ? 0 : std::pow(10, std::floor(std::log10(count)) - 2);
  return formatMetric(MetricUnit::count, step == 0 ? count : std::round(count / step) * step);
}

Text describeInterval(MetricUnit unit, const Interval& interval) {
  const std::string mean = formatMetric(unit, interval.mean);
  const std::string low = formatMetric(unit, interval.low);
  const std::string high = formatMetric(unit, interval.high);
  if (interval.isUnseen()) return Text::tr("none seen (at most %1)").arg(high);
  return low == high ? Text::verbatim(mean)
                     : Text::tr("%1 (%2 to %3)").arg(mean).arg(low).arg(high);
}

Text describeEstimate(const SweepCell& cell, const MetricSpec& metric) {
  const std::optional<Estimate> found = cell.estimate(metric.path);
  if (!found) return Text::tr("no value");
  const Text plain = describeInterval(metric.unit, found->interval);
  const std::optional<Interval> day = cell.perDay(metric.unit, found->interval);
  if (!day || day->high == 0) return plain;
  return day->isUnseen() ? Text::tr("%1; at most %2 a day").arg(plain).arg(roughCount(day->high))
                         : Text::tr("%1; %2 a day").arg(plain).arg(roughCount(day->mean));
}

Text describeGoal(const Goal& goal, const Catalogue& catalogue) {
  const std::optional<MetricSpec> metric = findMetric(catalogue, goal.metric);
  if (!metric) return Text::verbatim(goal.metric);
  const std::string min = formatMetric(metric->unit, goal.min.value_or(0));
  const std::string max = formatMetric(metric->unit, goal.max.value_or(0));
  if (goal.min == goal.max) return Text::tr("%1 exactly %2").arg(metric->label).arg(min);
  if (!goal.min) return Text::tr("%1 at most %2").arg(metric->label).arg(max);
  if (!goal.max) return Text::tr("%1 at least %2").arg(metric->label).arg(min);
  return Text::tr("%1 from %2 to %3").arg(metric->label).arg(min).arg(max);
}

}  // namespace idemsim
