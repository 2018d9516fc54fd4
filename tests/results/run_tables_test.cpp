#include "simulation/tables/run_tables.h"

#include <nlohmann/json.hpp>

#include "simulation/plan/compile.h"
#include "simulation/scenario/reader.h"
#include "simulation/storage/chrome_trace.h"
#include "simulation/storage/result_database.h"
#include "simulation/tables/ordered_traces.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class RunTablesTest : public QObject {
  Q_OBJECT

  static ResultDatabase databaseOf(const Scenario& scenario) {
    return {{runTables(scenario, standardCatalogue(), true)}, standardCatalogue()};
  }
  static std::string sourcesIn(std::string_view toml) {
    const QueryResult result = databaseOf(test::scenarioFrom(toml))
                                   .query("SELECT group_concat(source, ' ') FROM executions");
    return std::get<std::string>(result.rows[0][0]);
  }

 private Q_SLOTS:
  // The metrics are counted by the scorer; the rows are made from the trace.
  void rowsAddUpToTheMetrics() {
    constexpr std::string_view kDisagreements = R"(
      WITH counted (metric, n) AS (
        SELECT 'outcomes.' || outcome, count(*) FROM intents GROUP BY 1 UNION ALL
        SELECT 'layers.' || layer || '.' || verdict, count(*) FROM verdicts GROUP BY 1 UNION ALL
        SELECT 'counts.' || effect || 's', count(*) FROM effects GROUP BY 1 UNION ALL
        SELECT 'counts.executions', count(*) FROM executions WHERE source NOT NULL AND
          parent NOT NULL AND ended_ms >= began_ms AND crashed = (answer IS NULL))
      SELECT metric FROM metrics LEFT JOIN counted USING (metric)
      WHERE (metric LIKE 'outcomes.%' OR metric LIKE 'layers.%' OR
             metric IN ('counts.writes', 'counts.charges', 'counts.executions'))
        AND value <> coalesce(n, 0))";
    for (int seed = 1; seed <= 60; ++seed) {
      const QueryResult wrong = databaseOf(test::randomScenario(seed)).query(kDisagreements);
      QVERIFY2(wrong.rows.empty(),
               (std::to_string(seed) +
                std::get<std::string>(wrong.rows.empty() ? Cell("") : wrong.rows[0][0]))
                   .c_str());
    }
  }

  void aSystemsRowsAddUpToItsEffects() {
    constexpr std::string_view kDisagreements = R"(
      WITH effect (name) AS (
        SELECT substr(metric, 9, length(metric) - 13) FROM metrics WHERE metric LIKE 'effects.%.once'),
      counted (metric, n) AS (
        SELECT 'effects.' || name || '.duplicated', (SELECT count(*) FROM intents
          WHERE instr(' ' || duplicated_effects || ' ', ' ' || name || ' ')) FROM effect UNION ALL
        SELECT 'effects.' || name || '.missing', (SELECT count(*) FROM intents
          WHERE instr(' ' || missing_effects || ' ', ' ' || name || ' ')) FROM effect UNION ALL
        SELECT 'layers.' || layer || '.' || verdict, count(*) FROM verdicts GROUP BY 1 UNION ALL
        SELECT 'counts.executions', count(*) FROM executions WHERE source NOT NULL AND node > 0)
      SELECT group_concat(metric) FROM counted LEFT JOIN metrics USING (metric) WHERE value IS NOT n)";
    for (const Scenario& scenario : test::RandomScenarios(40, test::randomSystem)) {
      const Cell wrong = databaseOf(scenario).query(kDisagreements).rows.at(0).at(0);
      QVERIFY2(wrong == Cell(), wrong == Cell() ? "" : std::get<std::string>(wrong).c_str());
    }
  }

  void namesWhatSetOffEachExecution() {
    COMPARE_TEXT(sourcesIn("service.steps = ['write', 'outbox']\nbroker = {}\n"
                           "fault = [{ kind = 'crash', point = 'outbox.mark' }]"),
                 "first_click first_click relay_repeat");
    COMPARE_TEXT(sourcesIn(R"(intent = [{ clicks = ["5ms"], reloads = ["9ms"] }])"),
                 "first_click second_click reload");
    COMPARE_TEXT(sourcesIn(R"(fault = [{ kind = "duplicate", point = "request", for = "1ms" }])"),
                 "first_click network_copy");
    COMPARE_TEXT(sourcesIn("fault = [{ kind = 'drop', point = 'rpc.response' }]\n[rpc]"),
                 "first_click rpc_retry");
    COMPARE_TEXT(sourcesIn("fault = [{ kind = 'drop', point = 'ack' }]\n[broker]"),
                 "first_click first_click redelivery");
    COMPARE_TEXT(sourcesIn("fault = [{ kind = 'drop', point = 'publish_ack' }]\n[broker]"),
                 "first_click first_click producer_resend");
  }

  void intentsComeInOrderHoweverLittleMemoryThereIs() {
    const Scenario scenario =
        test::scenarioFrom("traffic.intents = 3000\nnetwork.response_loss = 0.2");
    const test::TracedRun expected = test::traceEverything(scenario);
    for (const std::size_t bytes : {std::size_t{0}, std::size_t{50'000}, kWaitingBytes}) {
      std::size_t next = 0;
      std::size_t wrong = 0;
      const auto compare = [&](const IntentTrace& trace) {
        const IntentTrace& same = expected.intents.at(next++);
        if (trace.summary.id != same.summary.id ||
            !std::ranges::equal(trace.events, same.events, {}, &Event::order, &Event::order)) {
          ++wrong;
        }
      };
      forEachIntent(compile(scenario, standardCatalogue()), Tracing::on, {}, compare, bytes);
      QCOMPARE(next, 3000U);
      QCOMPARE(wrong, 0U);
    }
  }

  // Perfetto drops slices of one thread that overlap without nesting, and spans that never end.
  void aTraceIsWellNested() {
    const test::ScratchFolder folder;
    for (int seed = 1; seed <= 12; ++seed) {
      exportChromeTrace(folder / "a.trace.json",
                        {test::randomScenario(seed), test::randomSystem(seed)},
                        standardCatalogue());
      const auto trace = nlohmann::json::parse(test::bytesIn(folder / "a.trace.json"));
      std::map<std::pair<int, int>, std::vector<std::pair<std::int64_t, std::int64_t>>> threads;
      std::map<std::string, int> phases;
      for (const auto& event : trace.at("traceEvents")) {
        ++phases[event.at("ph")];
        if (event["ph"] != "X") continue;
        const std::int64_t begin = event["ts"];
        const std::int64_t end = begin + event["dur"].get<std::int64_t>();
        auto& slices = threads[{event["pid"], event["tid"]}];
        for (const auto& [from, to] : slices) {
          QVERIFY(end <= from || begin >= to || (begin >= from && end <= to));
        }
        slices.emplace_back(begin, end);
      }
      QVERIFY(phases["X"] > 0 && phases["b"] == phases["e"] && phases["s"] == phases["f"]);
    }
  }

  void noIdInATraceBelongsToTwoProcesses() {
    const test::ScratchFolder folder;
    const Scenario scenario = test::scenarioFrom("[lock]", {"traffic.intents=3"});
    exportChromeTrace(folder / "a.trace.json", {scenario, scenario}, standardCatalogue());
    const auto trace = nlohmann::json::parse(test::bytesIn(folder / "a.trace.json"));
    std::map<int, int> processOfId;
    for (const auto& event : trace.at("traceEvents")) {
      const int process = event["pid"];
      for (const int id : {process, event["tid"].get<int>()})
        QCOMPARE(processOfId.try_emplace(id, process).first->second, process);
    }
    QCOMPARE(processOfId.at(6), 6);
  }

  void aTraceShowsTheWorkAndTheLock() {
    const test::ScratchFolder folder;
    const Scenario scenario =
        test::scenarioFrom("intent = [{ request_id = 'a\"b' }]\nlock.key = 'request_id'");
    exportChromeTrace(folder / "a.trace.json", {scenario}, standardCatalogue());
    const auto trace = nlohmann::json::parse(test::bytesIn(folder / "a.trace.json"));
    std::map<std::string, nlohmann::json> events;
    for (const auto& event : trace["traceEvents"]) {
      events[event["ph"].get<std::string>() + event["name"].get<std::string>()] = event;
    }
    QVERIFY(events.at("Xwork")["ts"] == 12'000 && events.at("Xwork")["dur"] == 200'000);
    QVERIFY(events.at("block:a\"b")["ts"] == 11'000 && events.at("elock:a\"b")["ts"] == 217'000);
  }

  void everyExampleQueryFindsRows() {
    const ResultDatabase database =
        databaseOf(test::scenarioFrom("fault = [{ kind = 'drop', point = 'response' }]\n[lock]"));
    for (const ExampleQuery& example : exampleQueries())
      QVERIFY(!database.query(example.sql).rows.empty());
  }

  void queriesOnlyRead() {
    const test::ScratchFolder folder;
    const ResultDatabase database = databaseOf(test::scenarioFrom(""));
    const std::string file = "'" + (folder / "x").string() + "'";
    for (const std::string& sql : std::vector<std::string>{
             "DELETE FROM intents", "DROP TABLE intents", "CREATE TEMP TABLE t (x)", "BEGIN",
             "SELECT 1; DELETE FROM intents", "SELECT 1; SELECT 2", "PRAGMA journal_mode = WAL",
             "ATTACH " + file + " AS x", "VACUUM INTO " + file, "", "-- nothing", "SELEC 1",
             "SELECT zeroblob(900000000)"}) {
      QVERIFY_THROWS_EXCEPTION(BadInput, database.query(sql));
    }
    QCOMPARE(database.query("SELECT * FROM intents; -- one").rows.size(), 1U);
    COMPARE_TEXT(folder.listing(), "");
  }

  void anEndlessQueryEnds() {
    const ResultDatabase database = databaseOf(test::scenarioFrom(""));
    const std::string endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";
    const QueryResult some = database.query(endless + "SELECT i FROM n");
    QVERIFY(some.cutShort && some.rows.size() == ResultDatabase::kMostRows);
    std::stop_source stop;
    stop.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             database.query(endless + "SELECT max(i) FROM n", {stop.get_token()}));
    QVERIFY(!database.query("SELECT 1").cutShort);
  }
};

IDEMSIM_SUITE(RunTablesTest)
}  // namespace idemsim
#include "run_tables_test.moc"
