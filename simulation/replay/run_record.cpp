#include "simulation/replay/run_record.h"

#include <algorithm>
#include <numeric>

#include "simulation/kernel/overloaded.h"
#include "simulation/plan/compile.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostMarksInARow = 48;
constexpr std::size_t kMostBins = 128;

std::optional<RowMark::Kind> rowMarkOf(const Event& event) {
  using Kind = RowMark::Kind;
  using Mark = std::optional<Kind>;
  return std::visit(
      Overloaded{
          [&](const event::Sent& sent) -> Mark {
            if (sent.lost) return Kind::lost;
            if (isReply(sent.leg)) return {};
            if (sent.copy || sent.attempt > 1 ||
                (event.actor.role == Role::click && event.actor.number > 1))
              return Kind::repeat;
            return event.actor.role == Role::click ? Mark(Kind::request) : Mark();
          },
          [](const event::Judged& judged) -> Mark {
            if (isMistake(judged.verdict)) return Kind::mistake;
            return judged.verdict == Verdict::caught ? Mark(Kind::caught) : Mark();
          },
          [](const event::Ended& ended) { return ended.crashed ? Mark(Kind::crash) : Mark(); },
          [](const event::Effect& effect) -> Mark {
            if (effect.state != EffectState::applied) return {};
            return effect.count > 1 ? Kind::surplus : Kind::effect;
          },
          [](const auto&) { return Mark(); }},
      event.detail);
}

void addBin(ActivityBin& sum, const ActivityBin& more) {
  sum.requests += more.requests;
  sum.duplicates += more.duplicates;
  sum.writes += more.writes;
  sum.completed += more.completed;
  sum.harmed += more.harmed;
  if (more.example != IntentId::none && (sum.example == IntentId::none || more.worst > sum.worst)) {
    sum.worst = more.worst;
    sum.example = more.example;
  }
}

// Bins widen as the run grows (1, 5, 10, 50 ms and so on), so there are never many.
void countActivity(RunRecord& record, const IntentSummary& intent) {
  const auto place = [&] {
    return static_cast<std::size_t>(intent.firstClick.micros() / record.binWidth.micros());
  };
  while (place() >= kMostBins) {
    const std::size_t times = std::to_string(record.binWidth.micros()).front() == '1' ? 5 : 2;
    std::vector<ActivityBin> wider((record.bins.size() + times - 1) / times);
    for (std::size_t i = 0; i < record.bins.size(); ++i) addBin(wider[i / times], record.bins[i]);
    record.bins = std::move(wider);
    record.binWidth = record.binWidth * static_cast<std::int64_t>(times);
  }
  record.bins.resize(std::max(record.bins.size(), place() + 1));
  const bool isComplete = intent.due == Due::once && intent.missing.empty();
  addBin(record.bins[place()],
         {intent.requests, std::max<std::int64_t>(intent.requests, 1) - 1, intent.writes,
          isComplete ? 1 : 0, isHarm(intent.outcome) ? 1 : 0, intent.outcome, intent.id});
}

void addRow(RunRecord& record, const IntentSummary& summary, const std::vector<Event>& events) {
  const bool listed = indexOf(summary.id) <= RunRecord::kMostListed ||
                      (isHarm(summary.outcome) && record.rows.size() < 2 * RunRecord::kMostListed);
  if (!listed) return;
  IntentRow& row =
      record.rows.emplace_back(IntentRow{summary, static_cast<std::uint32_t>(record.marks.size())});
  for (const Event& event : events) {
    const std::optional<RowMark::Kind> kind = rowMarkOf(event);
    if (!kind || row.markCount == kMostMarksInARow) continue;
    record.marks.push_back({event.at, *kind});
    ++row.markCount;
  }
}

IntentId idOfRow(const IntentRow& row) { return row.summary.id; }

}  // namespace

const IntentRow* RunRecord::rowOf(IntentId intent) const {
  const auto found = std::ranges::lower_bound(rows, intent, {}, idOfRow);
  return found != rows.end() && found->summary.id == intent ? &*found : nullptr;
}

IntentId RunRecord::nextHarmed(IntentId after) const {
  const auto harmed = [](const IntentRow& row) { return isHarm(row.summary.outcome); };
  auto found = std::find_if(std::ranges::upper_bound(rows, after, {}, idOfRow), rows.end(), harmed);
  if (found == rows.end()) found = std::ranges::find_if(rows, harmed);
  return found == rows.end() ? IntentId::none : found->summary.id;
}

RunRecord recordRun(const Scenario& scenario, const Catalogue& catalogue, const Control& control) {
  RunRecord record;
  record.scenario = scenario;
  record.catalogue = &catalogue.of(scenario);
  record.legend = compile(scenario, catalogue).legend;
  RunResult result =
      runScenario(scenario, catalogue,
                  {.control = control,
                   .traces = [](IntentId id) { return indexOf(id) <= RunRecord::kMostTraced; },
                   .onIntent =
                       [&](const IntentSummary& summary, std::vector<Event>& events) {
                         countActivity(record, summary);
                         addRow(record, summary, events);
                         return Proceed::yes;
                       },
                   .tracesAreOptional = true,
                   .flows = &record.flows});
  record.metrics = std::move(result.metrics);
  record.unfiredFaults = std::move(result.unfiredFaults);
  std::ranges::sort(record.rows, {}, idOfRow);
  record.worstFirst.resize(record.rows.size());
  std::iota(record.worstFirst.begin(), record.worstFirst.end(), 0);
  std::ranges::stable_sort(record.worstFirst, std::greater(), [&](std::uint32_t place) {
    const IntentSummary& summary = record.rows[place].summary;
    return std::pair(summary.outcome, summary.executions > 1);
  });
  return record;
}

}  // namespace idemsim
