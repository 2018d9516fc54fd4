#include "app/search_output.h"

#include <nlohmann/json.hpp>

#include "app/console.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"
#include "simulation/odds/odds_tables.h"
#include "simulation/odds/quick_odds.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/writer.h"
#include "strategies/catalogue.h"
#include "ui/report/finding_explanation.h"

namespace idemsim {
namespace {

using SearchJson = nlohmann::ordered_json;

SearchJson findingJson(const Finding& finding) {
  return {{"outcome", describe(finding.outcome).name},
          {"faults", finding.disturbances.size()},
          {"scenario", writeScenario(finding.scenario, standardCatalogue())}};
}

SearchJson wayJson(const Finding& finding, const SearchGate& gate) {
  const auto orNull = [](const std::string& name) {
    return name.empty() ? SearchJson() : SearchJson(name);
  };
  SearchJson kinds = SearchJson::array();
  for (const DisturbanceKind kind : finding.way.kinds) kinds.push_back(describe(kind).name);
  SearchJson lines = SearchJson::array();
  for (const MarkedLine& mark : finding.lines)
    lines.push_back({{"handler", keysOf(mark.handler).table}, {"line", indexOf(mark.line)}});
  return {{"kinds", kinds},
          {"faults", finding.disturbances.size()},
          {"layer", orNull(finding.way.layer)},
          {"cause", orNull(finding.way.cause)},
          {"effects", finding.way.effects},
          {"words", finding.cause.english()},
          {"lines", lines},
          {"accepted", gate.accepted.has(finding)},
          {"scenario", writeScenario(finding.scenario, standardCatalogue())}};
}

// As `odds --json` gives the harm's share.
SearchJson oddsOfHarmJson(Outcome harm, const Odds& odds) {
  const SearchJson all = SearchJson::parse(oddsJson(odds, standardCatalogue()));
  SearchJson share = all.at("metrics").at("shares." + std::string(describe(harm).name));
  for (const char* name : {"method", "intents"}) share[name] = all.at(name);
  return share;
}

SearchJson trafficJson(const TrafficEffect& traffic) {
  SearchJson all{{"intents", traffic.intents()}};
  for (const Outcome outcome : kOutcomes) {
    const std::string name(describe(outcome).name);
    all["before"][name] = traffic.before[outcome];
    all["after"][name] = traffic.after[outcome];
  }
  return all;
}

SearchJson repairJson(const Repair& repair) {
  SearchJson newHarms = SearchJson::array();
  for (const Finding& harm : repair.newHarms) newHarms.push_back(findingJson(harm));
  const std::vector<std::string>& sets = repair.change.assignments;
  return {{"set", sets.size() == 1 ? SearchJson(sets[0]) : SearchJson()},
          {"sets", sets},
          {"outcome", describe(repair.outcome).name},
          {"other_way", repair.otherWay ? findingJson(*repair.otherWay) : SearchJson()},
          {"only_moves", repair.onlyMoves},
          {"ways_left", repair.waysLeft},
          {"faults_covered", repair.faultsChecked},
          {"cut_short", repair.cutShort},
          {"new_harms", newHarms},
          {"traffic", repair.traffic ? trafficJson(*repair.traffic) : SearchJson()}};
}

void printIndented(std::size_t depth, const Text& text) {
  print(std::string(2 * depth, ' ') + spoken(text) + "\n");
}

void printRepairs(const std::vector<Repair>& repairs, const Scenario& design) {
  printIndented(1, repairs.empty() ? noRepairFound() : Text::tr("Repairs"));
  if (const Text limits = limitsOfRepairs(design); !limits.empty()) printIndented(2, limits);
  for (const Repair& repair : repairs) {
    std::string options;
    for (const std::string& assignment : repair.change.assignments)
      options += (options.empty() ? "--set " : " --set ") + shellWord(assignment);
    print("    " + spoken(repair.change.label) + "  (" + options + ")\n");
    const Text ends = Text::tr("The example now ends: %1.").arg(describe(repair.outcome).label);
    printIndented(3, sentences({ends, repair.whatRemains()}));
    if (repair.traffic) printIndented(3, repair.traffic->describe());
    for (const Finding& harm : repair.newHarms)
      printIndented(3, Text::tr("New harm. %1.").arg(harm.title()));
  }
}

void printOtherWays(std::span<const Finding> others) {
  constexpr std::size_t kMostPrinted = 4;
  if (others.empty()) return;
  printIndented(1, Text::tr("Other ways (%1)").arg(others.size()));
  for (const Finding& way : others.first(std::min(others.size(), kMostPrinted)))
    printIndented(2, way.summary());
  if (others.size() > kMostPrinted) printIndented(2, Text::tr("--json and --out give them all."));
}

}  // namespace

std::string searchJson(const SearchResult& result, const RepairsByFinding& repairs,
                       const std::optional<Odds>& odds, const SearchGate& gate) {
  SearchJson found = SearchJson::array();
  for (std::size_t i = 0; i < result.found.size(); ++i) {
    found.push_back(findingJson(result.found[i]));
    found.back()["odds"] = odds ? oddsOfHarmJson(result.found[i].outcome, *odds) : SearchJson();
    for (const Finding& way : result.waysTo(result.found[i].outcome))
      found.back()["ways"].push_back(wayJson(way, gate));
    if (repairs.empty()) continue;
    auto& list = found.back()["repairs"] = SearchJson::array();
    for (const Repair& repair : repairs[i]) list.push_back(repairJson(repair));
  }
  const SearchJson all{{"version", programVersion()},     {"runs", result.runs},
                       {"exhausted", result.exhausted()}, {"faults_covered", result.faultsCovered},
                       {"cut_short", result.cutShort},    {"found", found}};
  return all.dump(2) + "\n";
}

void printSearch(const SearchResult& result, const RepairsByFinding& repairs,
                 const std::optional<Odds>& odds) {
  printLine(partsOfDesign(result.base, standardCatalogue()));
  printLine(result.coverage());
  for (std::size_t i = 0; i < result.found.size(); ++i) {
    const Finding& finding = result.found[i];
    print("\n");
    printLine(Text::tr("%1 (%2)").arg(describe(finding.outcome).label).arg(finding.size()));
    printIndented(1, finding.condition());
    printIndented(1, explanationOf(finding, standardCatalogue()));
    if (odds) printIndented(1, describeOddsOf(finding.outcome, *odds));
    printOtherWays(result.waysTo(finding.outcome).subspan(1));
    if (!repairs.empty()) printRepairs(repairs[i], result.given);
  }
}

void printUnaccepted(const SearchResult& result, const SearchGate& gate) {
  const auto accepted = std::ranges::count_if(
      result.ways, [&](const Finding& way) { return gate.accepted.has(way); });
  const auto failing =
      std::ranges::count_if(result.ways, [&](const Finding& way) { return gate.fails(way); });
  print("\n");
  printLine(Text::tr("Ways accepted: %1. Ways that fail: %2.").arg(accepted).arg(failing));
  for (const Finding& way : result.ways) {
    if (gate.fails(way))
      printIndented(1, Text::tr("%1: %2").arg(describe(way.outcome).label).arg(way.summary()));
  }
}

}  // namespace idemsim
