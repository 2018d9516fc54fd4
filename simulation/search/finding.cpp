#include "simulation/search/finding.h"

#include <list>

#include "simulation/files/staged_file.h"
#include "simulation/kernel/quantities.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/writer.h"

namespace idemsim {
namespace {

// Without one of the disturbances, if the outcome does not need it.
std::optional<Disturbances> oneFewer(const SearchSpace& space, const Disturbances& disturbances,
                                     Outcome outcome) {
  for (std::ptrdiff_t i = 0; i < std::ssize(disturbances); ++i) {
    Disturbances fewer = disturbances;
    fewer.erase(fewer.begin() + i);
    if (space.attempt(fewer).reached.contains(outcome)) return fewer;
  }
  return std::nullopt;
}

// From the first click, the plainest first: "after 100 ms" reads better than "after 103.5 ms".
std::vector<Duration> plainerOffsets(const Disturbance& disturbance, const Scenario& base) {
  std::vector<Duration> offsets;
  if (disturbance.isCaller())
    offsets.push_back(base[settings::client::kClickGap].figure(Delay::Figure::value));
  const Duration exact = disturbance.at - firstClickOf(base);
  for (const Duration unit : {1_h, 1_min, 1_s, 100_ms, 10_ms, 1_ms}) {
    const Duration below = unit * (exact.micros() / unit.micros());
    if (below.isZero() && unit > 1_ms) continue;
    if (!below.isZero()) offsets.push_back(below);
    if (below + unit <= kLongestDuration) offsets.push_back(below + unit);
  }
  return offsets;
}

void roundMoments(const SearchSpace& space, Disturbances& disturbances, Outcome outcome) {
  const Attempt before = space.attempt(disturbances);
  const bool wasSmallest = !oneFewer(space, disturbances, outcome);
  for (Disturbance& each : disturbances) {
    if (each.isFault() || each.isSetting()) continue;
    const Instant exact = each.at;
    for (const Duration offset : plainerOffsets(each, space.base())) {
      each.at = firstClickOf(space.base()) + offset;
      const Attempt after = space.attempt(disturbances);
      if (after.reached == before.reached && after.activity == before.activity &&
          !(wasSmallest && oneFewer(space, disturbances, outcome)))
        break;
      each.at = exact;
    }
  }
}

std::string metricCounting(Outcome outcome) {
  return "outcomes." + std::string(describe(outcome).name);
}

// With the title, the claim and the layout that it was saved with; otherwise it is the user's own.
bool holdsExample(const std::filesystem::path& path, Outcome outcome, const Catalogue& catalogue) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return false;
  try {
    std::string text = readTextFile(path);
    std::erase(text, '\r');  // Git may have added them.
    const Scenario scenario = parseScenario(text, {}, catalogue).scenario;
    return scenario[settings::kTitle].starts_with(Finding{outcome}.title().english()) &&
           scenario.goals.size() == 1 && scenario.goals[0].metric == metricCounting(outcome) &&
           scenario.goals[0].min > 0 && text == writeScenario(scenario, catalogue);
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace

Text Finding::title() const { return Text::tr("%1: %2").arg(describe(outcome).label).arg(cause); }

Text Finding::condition() const {
  return disturbances.empty() ? Text::tr("Even with no fault.") : Text::tr("When %1.").arg(cause);
}

Text Finding::size() const {
  return disturbances.size() == 1 ? Text::tr("1 fault")
                                  : Text::tr("%1 faults").arg(disturbances.size());
}

Finding findingOf(const SearchSpace& space, const Catalogue& catalogue, Disturbances disturbances,
                  Outcome outcome) {
  roundMoments(space, disturbances, outcome);
  Finding finding{outcome, disturbances, describe(disturbances, space.base(), catalogue),
                  disturbed(space.base(), disturbances, catalogue)};
  Scenario& scenario = finding.scenario;
  const Tally tally = runScenario(scenario, catalogue).metrics.outcomes[outcome];
  finding.intent = tally.example;
  const auto count = static_cast<double>(tally.count);
  scenario.goals = {{metricCounting(outcome), count, count}};
  if (const std::string design = scenario[settings::kTitle]; !design.empty())
    scenario.values.set(settings::kNotes, "Design: " + design);
  scenario.values.set(settings::kTitle, finding.title().english());
  return finding;
}

Finding smallestFindingOf(const SearchSpace& space, const Catalogue& catalogue,
                          Disturbances disturbances, Outcome outcome) {
  while (std::optional<Disturbances> fewer = oneFewer(space, disturbances, outcome))
    disturbances = std::move(*fewer);
  return findingOf(space, catalogue, std::move(disturbances), outcome);
}

std::vector<std::filesystem::path> saveFindings(const std::vector<Finding>& findings,
                                                const std::filesystem::path& folder,
                                                const Catalogue& catalogue,
                                                const std::filesystem::path& searched) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw WriteFailed(folder, error);
  // None is replaced until all are written.
  std::list<StagedFile> files;
  std::vector<std::filesystem::path> stale;
  for (const Outcome outcome : kOutcomes) {
    const std::filesystem::path path = folder / (std::string(describe(outcome).name) + ".toml");
    const bool earlier = holdsExample(path, outcome, catalogue);
    const auto finding = std::ranges::find(findings, outcome, &Finding::outcome);
    if (finding == findings.end()) {
      if (earlier) stale.push_back(path);
      continue;
    }
    if (std::filesystem::equivalent(path, searched, error))
      throw InputInTheWay(path, Text::tr("the design that was searched"));
    StagedFile& file = files.emplace_back(path, earlier ? FileKind::scenario : FileKind::output);
    file.write(writeScenario(finding->scenario, catalogue));
    file.close();
  }
  for (StagedFile& file : files) file.commit();
  return stale;
}

}  // namespace idemsim
