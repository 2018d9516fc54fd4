#include "simulation/odds/odds_words.h"

#include <algorithm>
#include <ranges>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/changes.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

std::vector<Text> notesOn(const std::string& metric, const Odds& odds) {
  const Scenario& scenario = odds.scenario;
  if (!samplesTraffic(scenario) || moreIsBetter(metric)) return {};
  const double rate = scenario[settings::traffic::kRate];
  std::vector<Text> notes;
  Interval share = odds.metrics.at(metric).share;
  Text daily = Text::tr("%1");
  if (const auto split = odds.splits.find(metric); split != odds.splits.end()) {
    share = split->second.longRunShare(rate);
    if (!split->second.knowsHowOften()) daily = Text::tr("%1 by chance alone");
    for (std::size_t i = 0; i < split->second.incidents.size(); ++i) {
      const double harmed = split->second.incidents[i].intents.mean;
      if (harmed > 0)
        notes.push_back(Text::tr("%1 each time (%2)")
                            .arg(roughCount(harmed))
                            .arg(incidentName(scenario.incidents()[i])));
    }
  }
  const double inADay = share.mean * rate * (24_h).seconds();
  constexpr double kDaysInAYear = 365.25;
  if (inADay >= 0.1) {
    notes.push_back(daily.arg(Text::tr("%1 a day").arg(roughCount(inADay))));
  } else if (inADay * kDaysInAYear >= 0.01) {
    notes.push_back(daily.arg(Text::tr("%1 a year").arg(roughCount(inADay * kDaysInAYear))));
  }
  return notes;
}

// With one effect, its shares would only repeat the outcomes.
std::vector<std::string> metricsWorthALine(const Odds& odds) {
  std::vector<std::string> paths;
  for (const Outcome outcome : kOutcomes | std::views::reverse)
    paths.push_back("shares." + std::string(describe(outcome).name));
  const auto happens = [](const auto& each) {
    return each.first.ends_with(".once") && each.second.share.high > 0;
  };
  for (const auto& [path, odd] : odds.metrics) {
    if (path.starts_with("effect_") && std::ranges::count_if(odds.metrics, happens) > 1)
      paths.push_back(path);
  }
  std::erase_if(paths, [&](const std::string& path) {
    return !measuresHarm(path) || odds.metrics.at(path).share.mean == 0;
  });
  return paths;
}

Text methodOf(const Odds& odds) {
  const std::string intents = groupedDigits(odds.intents);
  if (odds.intents == 1) return Text::tr("From one intent, since %1.").arg(odds.whyPlain);
  if (odds.method == OddsMethod::plain)
    return Text::tr("From %1 intents in plain runs, with no weights, since %2.")
        .arg(intents)
        .arg(odds.whyPlain);
  return Text::tr("From %1 intents, given bad luck more often and weighted to make up for it.")
      .arg(intents);
}

}  // namespace

std::vector<OddsLine> linesOf(const Odds& odds, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(odds.scenario);
  std::vector<std::string> paths = metricsWorthALine(odds);
  std::vector<Goal> goals = goalsOf(odds.scenario, whole);
  for (Goal& goal : goals) {
    goal = asShare(goal, odds.scenario);
    if (odds.metrics.contains(goal.metric) && std::ranges::count(paths, goal.metric) == 0)
      paths.push_back(goal.metric);
  }
  std::vector<OddsLine> lines;
  for (const std::string& path : paths) {
    const std::optional<MetricSpec> metric = findMetric(whole, path);
    if (!metric) continue;
    const Odd& odd = odds.metrics.at(path);
    OddsLine& line = lines.emplace_back(
        OddsLine{path, metric->label, describeOdd(odd), notesOn(path, odds), {}});
    const auto goal = std::ranges::find(goals, path, &Goal::metric);
    if (goal == goals.end()) continue;
    line.goal = *goal;
    line.verdict = verdictOn(*goal, odd.share);
  }
  return lines;
}

Text describeWay(const WayKey& way, const Catalogue& whole) {
  if (!way.layer) return way.cause->label;
  const Text mistake =
      Text::tr("%1: %2").arg(whole.defence(*way.layer).label).arg(way.cause->label);
  if (way.trouble == nullptr || way.trouble == way.cause) return mistake;
  return Text::tr("%1; then %2").arg(way.trouble->label).arg(mistake);
}

Text describeOdd(const Odd& odd) {
  if (odd.share.mean > 0 && odd.share.high < kNegligibleShare)
    return Text::tr("less than %1").arg(describeMetric(MetricUnit::share, kNegligibleShare));
  if (odd.share.mean > 0 && odd.share.mean < kNegligibleShare)
    return Text::tr("too rare to measure (at most %1)")
        .arg(describeMetric(MetricUnit::share, odd.share.high));
  if (odd.isSteady || odd.share.low > 0) return describeInterval(MetricUnit::share, odd.share);
  return Text::tr("perhaps %1, on too little evidence (at most %2)")
      .arg(describeMetric(MetricUnit::share, odd.share.mean))
      .arg(describeMetric(MetricUnit::share, odd.share.high));
}

std::vector<Text> remarksOn(const Odds& odds, const Catalogue& catalogue) {
  std::vector<Text> remarks{methodOf(odds)};
  if (odds.calmIntents > 0)
    remarks.push_back(Text::tr("The harm between incidents is also from %1 weighted intents.")
                          .arg(groupedDigits(odds.calmIntents)));
  const Odd& unseen = std::ranges::max(odds.metrics | std::views::values, {}, [](const Odd& odd) {
    return odd.share.isUnseen() ? odd.share.high : 0;
  });
  if (unseen.share.isUnseen())
    remarks.push_back(Text::tr("A harm that was not seen may still be as common as %1.")
                          .arg(describeMetric(MetricUnit::share, unseen.share.high)));
  bool isOpenUnseen = false;
  for (const OddsLine& line : linesOf(odds, catalogue)) {
    if (!line.goal || line.verdict != GoalVerdict::undecided) continue;
    const std::optional<double> needed = intentsToDecide(
        *line.goal, odds.metrics.at(line.metric).share, static_cast<double>(odds.intents));
    const Text goal = describeGoal(*line.goal, catalogue.of(odds.scenario));
    remarks.push_back(
        needed ? Text::tr(R"(To decide "%1" would take about %2 intents.)")
                     .arg(goal)
                     .arg(roughCount(*needed))
               : Text::tr(R"(No number of intents can show "%1". Give a limit above 0, or search.)")
                     .arg(goal));
    isOpenUnseen |= odds.metrics.at(line.metric).share.isUnseen();
  }
  if (isOpenUnseen)
    remarks.push_back(
        Text::tr("If the design rules a harm out, runs can only bound it. A search that "
                 "does not reach it is the better evidence."));
  constexpr double kRestsOnIndependence = 1e-7;
  if (std::ranges::any_of(linesOf(odds, catalogue), [&](const OddsLine& line) {
        return line.goal && line.verdict == GoalVerdict::met &&
               odds.metrics.at(line.metric).share.mean < kRestsOnIndependence &&
               odds.metrics.at(line.metric).share.mean > 0;
      }))
    remarks.push_back(
        Text::tr("Odds so long assume that each loss and delay is independent. Add an "
                 "incident for each outage that you have had."));
  if (odds.cutShort > 0)
    remarks.push_back(
        Text::tr(
            "Intents whose bad luck took them past a limit: %1. Each upper end allows for them.")
            .arg(groupedDigits(odds.cutShort)));
  if (!odds.splits.empty() && !odds.splits.begin()->second.knowsHowOften())
    remarks.push_back(
        Text::tr("Each share counts the scripted faults and incidents once in %1 intents. Give "
                 "incident.every to count an incident as often as it happens.")
            .arg(groupedDigits(intentCount(odds.scenario))));
  if (!delaysWithTails(odds.scenario, catalogue).empty())
    remarks.push_back(
        Text::tr("Past its last percentile a delay follows an assumed tail, and rare harm rests on "
                 "that. Try the other tail too."));
  return remarks;
}

}  // namespace idemsim
