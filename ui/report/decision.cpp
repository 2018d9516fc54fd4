#include "ui/report/decision.h"

#include <ranges>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/version.h"
#include "simulation/odds/odds_words.h"
#include "simulation/odds/randomness.h"
#include "simulation/scenario/settings.h"
#include "simulation/storage/metric_names.h"
#include "simulation/sweep/sweep_advice.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"
#include "ui/report/recommended_cell.h"

namespace idemsim {
namespace {

QString onLines(const std::vector<Text>& lines) {
  QStringList all;
  for (const Text& line : lines) all << shown(line);
  return all.join('\n');
}

QColor colourOfGoal(GoalVerdict verdict) {
  const Theme& colours = theme(Shade::light);
  if (verdict == GoalVerdict::met) return colours.good;
  return verdict == GoalVerdict::missed ? colours.bad : colours.caution;
}

// The best, and beside it the best that takes one setting, or else the next. None that only moves
// the harm.
std::vector<const Repair*> shortListOf(const std::vector<Repair>& repairs) {
  std::vector<const Repair*> real;
  for (const Repair& repair : repairs) {
    if (!repair.onlyMoves) real.push_back(&repair);
  }
  if (real.size() <= 2) return real;
  const auto simple = std::find_if(real.begin() + 1, real.end(), [](const Repair* repair) {
    return repair->change.assignments.size() == 1 && !repair->otherWay;
  });
  return {real[0], simple != real.end() ? *simple : real[1]};
}

class Decision {
 public:
  explicit Decision(const ReviewFacts& facts)
      : facts_(facts),
        scenario_(facts.scenario),
        catalogue_(*facts.record->catalogue),
        isRandom_(dependsOnSeed(scenario_, catalogue_)) {}

  Report::Parts parts() && {
    for (const QString& notes :
         shownTitle(scenario_[settings::kNotes]).split("\n\n", Qt::SkipEmptyParts))
      add(Report::Paragraph{notes});
    addConclusion();
    addGoals();
    addRecommendedValues();
    addHarms();
    addRepairs();
    return std::move(parts_);
  }

 private:
  void add(Report::Part part) { parts_.push_back(std::move(part)); }
  void say(const Text& text) { add(Report::Paragraph{shown(text)}); }
  void note(const std::vector<Text>& remarks) {
    if (!remarks.empty()) add(Report::Note{shown(sentences(remarks))});
  }

  std::ptrdiff_t goalsThatAre(GoalVerdict verdict) const {
    return std::ranges::count(facts_.goals, verdict, &JudgedGoal::verdict);
  }
  bool meetsItsGoals() const {
    return !facts_.goals.empty() && goalsThatAre(GoalVerdict::met) == std::ssize(facts_.goals);
  }

  Text headline() const {
    if (facts_.goals.empty()) return Text::tr("This design has no goals, so it is not judged.");
    if (meetsItsGoals() && !delaysWithTails(scenario_, catalogue_).empty())
      return Text::tr("This design meets its goals, if its delays have the tails that it assumes.");
    if (meetsItsGoals())
      return isRandom_ ? Text::tr("This design meets its goals.")
                       : Text::tr("This design meets its goals in the one run that is scripted.");
    const bool misses = goalsThatAre(GoalVerdict::missed) > 0;
    std::vector<Text> which;
    for (const JudgedGoal& judged : facts_.goals) {
      if (judged.verdict == (misses ? GoalVerdict::missed : GoalVerdict::undecided))
        which.push_back(goalInWords(judged.goal));
    }
    return (misses ? Text::tr("This design does not meet its goals. Missed: %1.")
                   : Text::tr("This design is not shown to meet its goals. Undecided: %1."))
        .arg(Text::joined(which, Text::tr("%1; %2")));
  }

  // A value that was shown to meet the goals comes before a repair, which was only shown to help.
  Text nextStep() const {
    for (const auto& tuning : facts_.sweeps) {
      const std::optional<std::size_t> cell = recommendedCell(*tuning, scenario_, catalogue_);
      if (!cell || (meetsItsGoals() && !tuning->otherTail)) continue;
      return (tuning->otherTail
                  ? Text::tr("The sweep shows that it meets them under both tails with %1.")
                  : Text::tr("The sweep shows that it meets them with %1."))
          .arg(tuning->sweep.plan.nameOf(*cell));
    }
    if (meetsItsGoals()) return {};
    for (const Outcome harm : facts_.toRepair) {
      const auto found = facts_.repairs.find(harm);
      if (found == facts_.repairs.end() || found->second.empty()) continue;
      const Repair& best = found->second.front();
      if (best.onlyMoves || !(facts_.goals.empty() || facts_.missesGoalOn(harm))) continue;
      const Text what = Text::tr("The first repair to try, for %1: %2.")
                            .arg(describe(harm).label)
                            .arg(best.change.label);
      return best.traffic ? sentences({what, best.traffic->describe()}) : what;
    }
    return goalsThatAre(GoalVerdict::missed) > 0
               ? Text::tr("Nothing that was tried here is shown to mend that.")
               : Text();
  }

  Text whatSearchReaches() const {
    if (facts_.search == nullptr) return facts_.searchFailure;
    std::vector<Text> harms;
    for (const Finding& finding : facts_.search->found) {
      if (corruptsData(finding.outcome))
        harms.push_back(
            Text::tr("%1 (%2)").arg(describe(finding.outcome).label).arg(finding.size()));
    }
    if (!harms.empty())
      return Text::tr("Faults can corrupt its data, as search found: %1.").arg(commaList(harms));
    const Text none = Text::tr("Search found no way to corrupt its data. Faults at once: up to %1.")
                          .arg(facts_.search->faultsCovered);
    const bool isNarrowed = facts_.search->cutShort > 0 || !facts_.search->kindsAsked.empty() ||
                            facts_.search->horizon != Duration::forever();
    return isNarrowed ? facts_.search->coverage() : none;
  }

  void addConclusion() {
    add(Report::Heading{Ui::tr("Decision")});
    add(Report::Paragraph{shown(headline()), true});
    std::vector<Text> more{nextStep(), whatSearchReaches()};
    if (facts_.before) more.push_back(Text::tr("This page is about the design after the change."));
    std::erase_if(more, [](const Text& each) { return each.empty(); });
    say(sentences(more));
  }

  Text goalInWords(const Goal& goal) const {
    const std::optional<MetricSpec> metric = findMetric(catalogue_, goal.metric);
    return metric ? describeGoal(goal, withGivenNames(*metric, scenario_, catalogue_))
                  : Text::verbatim(goal.metric);
  }

  void addGoals() {
    add(Report::Heading{Ui::tr("Goals")});
    if (facts_.goals.empty())
      return say(
          Text::tr(R"(Write some under [goals], such as shares.duplicated = "1 in a million".)"));
    Report::Table table{
        {Ui::tr("Verdict"), Ui::tr("Goal"),
         isRandom_ ? Ui::tr("Found, with its 95% interval") : Ui::tr("In this run")}};
    std::vector<JudgedGoal> goals = facts_.goals;
    std::ranges::stable_sort(goals, std::greater(), &JudgedGoal::verdict);
    for (const auto& [goal, verdict, figure] : goals) {
      table.rows.push_back(
          {shown(describe(verdict).label), shown(goalInWords(goal)), shown(figure)});
      table.emphasis.push_back(colourOfGoal(verdict));
    }
    add(table);
    std::vector<Text> remarks;
    if (isRandom_)
      remarks.push_back(Text::tr("A goal is met only if its whole interval is within it."));
    if (isRandom_ && goalsThatAre(GoalVerdict::undecided) > 0)
      remarks.push_back(
          Text::tr("For more evidence: idemsim odds scenario.toml --seconds 600 --out "
                   "report.html, or a larger sweep.runs."));
    if (scenario_.aims.empty() && goalsOf(scenario_, catalogue_) != scenario_.goals)
      remarks.push_back(
          Text::tr("[expect] asks for harm, so the goal here is to avoid that harm. "
                   "Write [goals] to set your own."));
    note(remarks);
  }

  // Every harm that was seen, whether or not it has a goal, and then time and memory.
  std::vector<Text> costsOf(const SweepCell& cell) const {
    std::vector<Text> costs;
    const auto addIfAny = [&](const std::string& path, const Text& label) {
      const std::optional<MetricSpec> metric = findMetric(catalogue_, path);
      if (!metric || cell.estimate(path).value_or(Estimate{}).interval.mean == 0) return;
      costs.push_back(Text::tr("%1: %2")
                          .arg(label.empty() ? metric->label : label)
                          .arg(describeEstimate(cell, *metric)));
    };
    for (const Outcome harm : kOutcomes | std::views::reverse | std::views::filter(isHarm))
      addIfAny(shareMetricOf(harm), describe(harm).label);
    if (costs.empty()) costs.push_back(Text::tr("No harm was seen."));
    for (const char* path : {"counts.dead_letters", "answer_ms.p99", "cache.steady_bytes"})
      addIfAny(path, {});
    return costs;
  }

  QStringList rowForSweep(const Tuning& tuning) const {
    const SweepPlan& plan = tuning.sweep.plan;
    const std::vector<Advice> advice = adviceOn(tuning, catalogue_);
    std::vector<Text> evidence;
    for (const Advice& each : advice) evidence.push_back(each.headline);
    const std::optional<std::size_t> cell = recommendedCell(tuning, scenario_, catalogue_);
    if (!cell) {
      std::vector<Text> keys;
      for (const Axis& axis : plan.axes) keys.push_back(Text::verbatim(axis.key));
      for (std::size_t goal = 0; goal < plan.goals.size(); ++goal) {
        const auto isMet = [&](const SharedCell& each) {
          return each->verdicts[goal] == GoalVerdict::met;
        };
        if (std::ranges::none_of(tuning.sweep.cells, isMet))
          evidence.push_back(whereUnmet(tuning.sweep, goal, goalInWords(plan.goals[goal])));
      }
      if (!goodRanges(tuning.sweep).empty())
        evidence.push_back(Text::tr("No value is shown to meet them under both tails."));
      return {shown(Text::tr("No value of %1").arg(commaList(keys))), onLines(evidence), "–"};
    }
    std::vector<Text> changes;
    for (const SettingChange& change : changesForCell(plan, *cell, scenario_, catalogue_))
      changes.push_back(change.describe());
    evidence.insert(evidence.begin(), changes.empty()
                                          ? Text::tr("Keep it as it is.")
                                          : Text::tr("Change: %1.").arg(commaList(changes)));
    return {
        qString(plan.nameOf(*cell))
            .replace(", " + qString(plan.axes.back().key), '\n' + qString(plan.axes.back().key)),
        onLines(evidence), onLines(costsOf(*tuning.sweep.cells[*cell]))};
  }

  void addRecommendedValues() {
    add(Report::Heading{Ui::tr("Recommended values")});
    Report::Table table{{Ui::tr("Value"), Ui::tr("Why"), Ui::tr("What it costs")}};
    std::vector<Text> remarks;
    for (const auto& tuning : facts_.sweeps) {
      table.rows.push_back(rowForSweep(*tuning));
      table.emphasis.push_back(theme(Shade::light).ink);
    }
    if (table.rows.size() > 1)
      remarks.push_back(
          Text::tr("Each sweep left the other settings as they are. After changing "
                   "more than one, make this report again."));
    const auto hasWarnings = [&](const auto& tuning) {
      return !sweepWarnings(tuning->sweep, catalogue_).empty();
    };
    if (std::ranges::any_of(facts_.sweeps, hasWarnings))
      remarks.push_back(Text::tr("Read the warnings beside each sweep's charts."));
    if (!table.rows.empty()) add(table);
    note(remarks);
    for (const Text& failure : facts_.sweepFailures) say(failure);
    if (table.rows.empty() && facts_.sweepFailures.empty())
      say(
          Text::tr("None, since no setting was swept. Use Tune, or: idemsim sweep scenario.toml "
                   "--vary KEY=VALUES --out report.html"));
  }

  // The likeliest under the scenario's own chances. Where those hardly reach the harm, the smallest
  // way that search found, which may need a fault that the scenario gives no chance.
  std::vector<Text> waysTo(Outcome harm) const {
    constexpr double kLeastPartOfHarm = 0.02;
    constexpr double kHardlyReached = 1e-12;
    const std::size_t most = corruptsData(harm) ? 3 : 1;
    const Finding* finding = facts_.search != nullptr ? facts_.search->finding(harm) : nullptr;
    const bool byOdds = facts_.odds != nullptr && (isRandom_ || finding == nullptr);
    const double share = byOdds ? facts_.odds->metrics.at(shareMetricOf(harm)).share.mean : 0;
    std::vector<Text> ways;
    if (finding != nullptr && share < kHardlyReached)
      return {Text::tr("Search: %1").arg(finding->summary())};
    if (!byOdds) return {};
    for (const auto& [key, odd, example] : facts_.odds->ways) {
      if (key.outcome != harm || ways.size() == most) continue;
      if (!ways.empty() && odd.share.mean < kLeastPartOfHarm * share) break;
      const Text figure = odd.isSteady && share >= kHardlyReached
                              ? describeMetric(MetricUnit::share, odd.share.mean)
                              : describeOdd(odd);
      const Text words = describeWay(key, catalogue_);
      ways.push_back(isRandom_ ? Text::tr("%1 — %2").arg(words).arg(figure) : words);
    }
    if (corruptsData(harm) && facts_.stories.contains(harm))
      ways.push_back(Text::tr("An example of the first: %1").arg(facts_.stories.at(harm)));
    return ways;
  }

  std::vector<Text> howOften(Outcome harm, const std::vector<OddsLine>& lines) const {
    if (!isRandom_ || facts_.odds == nullptr) {
      const Metrics& run = facts_.record->metrics;
      return {Text::tr("%1 of %2")
                  .arg(groupedDigits(run.outcomes[harm].count))
                  .arg(groupedDigits(run.intents))};
    }
    std::vector<Text> words{describeOdd(facts_.odds->metrics.at(shareMetricOf(harm)))};
    const auto line = std::ranges::find(lines, shareMetricOf(harm), &OddsLine::metric);
    if (line != lines.end()) words.insert(words.end(), line->notes.begin(), line->notes.end());
    const std::string_view ending = harm == Outcome::duplicated ? ".duplicated" : ".missing";
    for (const OddsLine& each : lines) {
      const double share = facts_.odds->metrics.at(each.metric).share.mean;
      if ((harm != Outcome::duplicated && harm != Outcome::partial) || share == 0 ||
          !each.metric.starts_with("effect_") || !each.metric.ends_with(ending))
        continue;
      if (const std::optional<MetricSpec> metric = findMetric(catalogue_, each.metric))
        words.push_back(Text::tr("%1 — %2")
                            .arg(withGivenNames(*metric, scenario_, catalogue_).label)
                            .arg(describeMetric(MetricUnit::share, share)));
    }
    return words;
  }

  std::vector<Text> remarksOnOdds() const {
    if (facts_.odds == nullptr)
      return {Text::tr("There are no odds, since another seed passed a limit: %1")
                  .arg(facts_.oddsFailure)};
    if (!isRandom_)
      return {
          Text::tr("There are no odds, since nothing is left to chance. Give the scenario your "
                   "losses and latencies to get them.")};
    std::vector<Text> remarks = remarksOn(*facts_.odds, catalogue_);
    if (facts_.odds->method == OddsMethod::plain && facts_.odds->intents == intentCount(scenario_))
      remarks.push_back(
          Text::tr("That is one run, so the intervals assume that harms are "
                   "independent."));
    return remarks;
  }

  void addHarms() {
    const bool hasOdds = isRandom_ && facts_.odds != nullptr;
    add(Report::Heading{hasOdds ? Ui::tr("The likeliest ways to harm") : Ui::tr("Ways to harm")});
    Report::Table table{{Ui::tr("Harm"), hasOdds ? Ui::tr("How often") : Ui::tr("In this run"),
                         Ui::tr("How it happens")}};
    const std::vector<OddsLine> lines =
        hasOdds ? linesOf(*facts_.odds, catalogue_) : std::vector<OddsLine>();
    for (const Outcome harm : kOutcomes | std::views::reverse | std::views::filter(isHarm)) {
      const std::vector<Text> ways = waysTo(harm);
      if (ways.empty() && facts_.record->metrics.outcomes[harm].count == 0) continue;
      table.rows.push_back(
          {shown(describe(harm).label), onLines(howOften(harm, lines)), onLines(ways)});
      table.emphasis.push_back(theme(Shade::light).of(harm));
    }
    if (table.rows.empty()) {
      say(Text::tr("No harm was seen."));
      if (facts_.search != nullptr) say(Text::tr("Search: %1").arg(facts_.search->coverage()));
    } else {
      add(table);
    }
    note(remarksOnOdds());
  }

  Text whyNoRepairs() const {
    if (facts_.search == nullptr) return facts_.searchFailure;
    if (facts_.search->found.empty()) return Text::tr("Search found no harm to repair.");
    return Text::tr(
        "None was looked for, since search reached no harm that corrupts data or misses a goal. "
        "For the milder harms: idemsim search scenario.toml --repairs");
  }

  void addRepairs() {
    add(Report::Heading{Ui::tr("Repairs")});
    if (facts_.toRepair.empty()) return say(whyNoRepairs());
    Report::Table table{{Ui::tr("Harm"), Ui::tr("Repair"), Ui::tr("What it does")}};
    std::vector<Text> notTried;
    for (const Outcome harm : facts_.toRepair) {
      const auto addRow = [&](const Text& change, const Text& result) {
        table.rows.push_back({shown(describe(harm).label), shown(change), shown(result)});
        table.emphasis.push_back(theme(Shade::light).of(harm));
      };
      const auto found = facts_.repairs.find(harm);
      if (found == facts_.repairs.end()) {
        notTried.push_back(describe(harm).label);
        continue;
      }
      std::vector<const Repair*> best = shortListOf(found->second);
      if (best.size() > 1 && !table.rows.empty()) best.resize(1);
      for (const Repair* repair : best) addRow(repair->change.label, resultOf(*repair));
      if (best.empty())
        addRow(Text::verbatim("–"),
               found->second.empty()
                   ? noRepairFound()
                   : Text::tr("The changes that were found only move this harm."));
    }
    add(table);
    std::vector<Text> remarks;
    if (std::ranges::any_of(facts_.repairs, [](const auto& each) { return !each.second.empty(); }))
      remarks.push_back(
          Text::tr("A repair is not shown to meet the goals, even by a count of 0. "
                   "To judge it, make the change and make this report again."));
    if (!notTried.empty())
      remarks.push_back(Text::tr("For repairs of %1: idemsim search scenario.toml --repairs")
                            .arg(commaList(notTried)));
    note(remarks);
  }

  const ReviewFacts& facts_;
  const Scenario& scenario_;
  const Catalogue& catalogue_;
  bool isRandom_;
  Report::Parts parts_;
};

}  // namespace

Report decisionOn(const ReviewFacts& facts) {
  const QString title = shownTitle(facts.scenario[settings::kTitle]).simplified();
  return {.title = title.isEmpty() ? Ui::tr("Design review") : title,
          .byline = Ui::tr("idemsim %1, seed %2")
                        .arg(qString(programVersion()))
                        .arg(facts.scenario[settings::kSeed]),
          .front = Decision(facts).parts()};
}

Text resultOf(const Repair& repair) {
  std::vector<Text> result{repair.whatRemains()};
  if (repair.traffic) result.insert(result.begin(), repair.traffic->describe());
  for (const Finding& other : repair.newHarms)
    result.push_back(Text::tr("New harm. %1.").arg(other.title()));
  return sentences(result);
}

}  // namespace idemsim
