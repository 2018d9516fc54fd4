#include "simulation/odds/odds_tables.h"

#include <nlohmann/json.hpp>

#include "simulation/kernel/version.h"
#include "simulation/odds/odds_words.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/writer.h"

namespace idemsim {
namespace {

using OddsJson = nlohmann::ordered_json;

const TableSpec& oddsSpec() {
  using enum ColumnType;
  static const TableSpec kSpec{
      "odds",
      "How often one outcome or effect happens.",
      {{"metric", text, "The share's dotted path."},
       {"mean", real, "Its estimate."},
       {"low", real, "The lower end of a 95% interval."},
       {"high", real, "The upper end."},
       {"steady", integer, "0 if the estimate rests on a few heavy weights."},
       {"verdict", text, "If it has a goal: met, missed or undecided."},
       {"method", text, "weighted or plain."},
       {"intents", integer, "How many were run."}}};
  return kSpec;
}

const TableSpec& oddsWaysSpec() {
  using enum ColumnType;
  static const TableSpec kSpec{"odds_ways",
                               "One way to a harm.",
                               {{"outcome", text, "The harm."},
                                {"words", text, "What went wrong, and which layer then failed."},
                                {"mean", real, "The share of intents that go this way."},
                                {"low", real, "The lower end of a 95% interval."},
                                {"high", real, "The upper end."},
                                {"scenario", text, "A scenario file with an example."},
                                {"intent", integer, "The example's number in it."}}};
  return kSpec;
}

std::string methodName(const Odds& odds) {
  return odds.method == OddsMethod::weighted ? "weighted" : "plain";
}

std::map<std::string, std::string> verdictsByMetric(const Odds& odds, const Catalogue& catalogue) {
  std::map<std::string, std::string> verdicts;
  for (const OddsLine& line : linesOf(odds, catalogue)) {
    if (line.goal) verdicts[line.metric] = describe(line.verdict).name;
  }
  return verdicts;
}

OddsJson intervalJson(const Interval& interval) {
  return {{"mean", interval.mean}, {"low", interval.low}, {"high", interval.high}};
}

OddsJson wayJson(const OddsWay& way, const Catalogue& whole) {
  const WayKey& key = way.key;
  OddsJson json{{"outcome", describe(key.outcome).name},
                {"words", describeWay(key, whole).english()}};
  json.update(intervalJson(way.odd.share));
  json.update({{"steady", way.odd.isSteady},
               {"layer", key.layer ? OddsJson(whole.defence(*key.layer).name) : OddsJson()},
               {"cause", key.cause->name},
               {"trouble", key.trouble != nullptr ? OddsJson(key.trouble->name) : OddsJson()},
               {"scenario", writeScenario(way.example.scenario, whole)},
               {"intent", indexOf(way.example.intent)}});
  return json;
}

}  // namespace

const std::vector<const TableSpec*>& oddsTableSpecs() {
  static const std::vector<const TableSpec*> kSpecs{&oddsSpec(), &oddsWaysSpec()};
  return kSpecs;
}

TableSource oddsTables(std::shared_ptr<const Odds> odds, const Catalogue& catalogue) {
  TableSource source{"odds", odds->scenario, oddsTableSpecs(), {}};
  source.produce = [odds = std::move(odds), &catalogue](const RowOut& out,
                                                        const Control& /*control*/) {
    const Catalogue& whole = catalogue.of(odds->scenario);
    const std::map<std::string, std::string> verdicts = verdictsByMetric(*odds, whole);
    for (const auto& [path, odd] : odds->metrics) {
      out(oddsSpec(),
          {path, odd.share.mean, odd.share.low, odd.share.high, std::int64_t{odd.isSteady ? 1 : 0},
           verdicts.contains(path) ? Cell(verdicts.at(path)) : Cell(), methodName(*odds),
           odds->intents});
    }
    for (const auto& [key, odd, example] : odds->ways) {
      out(oddsWaysSpec(),
          {std::string(describe(key.outcome).name), describeWay(key, whole).english(),
           odd.share.mean, odd.share.low, odd.share.high, writeScenario(example.scenario, whole),
           static_cast<std::int64_t>(example.intent)});
    }
  };
  return source;
}

std::string oddsJson(const Odds& odds, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(odds.scenario);
  OddsJson metrics = OddsJson::object();
  for (const auto& [path, odd] : odds.metrics) {
    metrics[path] = intervalJson(odd.share);
    metrics[path]["steady"] = odd.isSteady;
  }
  for (const auto& [path, verdict] : verdictsByMetric(odds, whole))
    metrics[path]["verdict"] = verdict;
  for (const auto& [path, split] : odds.splits) {
    metrics[path]["by_chance"] = intervalJson(split.calmShare);
    OddsJson& incidents = metrics[path]["per_incident"] = OddsJson::array();
    for (const IncidentHarm& incident : split.incidents)
      incidents.push_back(intervalJson(incident.intents));
  }
  OddsJson ways = OddsJson::array();
  for (const OddsWay& way : odds.ways) ways.push_back(wayJson(way, whole));
  const OddsJson all{
      {"format", kFormat},
      {"version", programVersion()},
      {"seed", odds.scenario[settings::kSeed]},
      {"method", methodName(odds)},
      {"why_plain", odds.whyPlain.empty() ? OddsJson() : OddsJson(odds.whyPlain.english())},
      {"intents", odds.intents},
      {"close_enough", odds.isCloseEnough},
      {"metrics", metrics},
      {"ways", ways}};
  return all.dump(2) + "\n";
}

}  // namespace idemsim
