#include <nlohmann/json.hpp>
#include <sqlite3.h>

#include <QProcess>
#include <QXmlStreamReader>

#include "simulation/storage/export.h"
#include "simulation/storage/sqlite.h"
#include "simulation/storage/table_writer.h"
#include "simulation/tables/metrics_json.h"
#include "tests/results/full_disk.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim {

class TableExportTest : public QObject {
  Q_OBJECT

  static Scenario retried(const std::vector<std::string>& assignments = {}) {
    return test::scenarioFrom(R"(fault = [{ kind = "drop", point = "response" }])", assignments);
  }
  static void save(const std::filesystem::path& path, const Scenario& scenario,
                   const Control& control = {}) {
    exportTables(path, {runTables(scenario, standardCatalogue(), true)}, standardCatalogue(),
                 control);
  }
  static std::string partOfWorkbook(const std::filesystem::path& path, const QString& part) {
    QProcess unzip;
    unzip.start("unzip", {"-p", test::qt(path.string()), "xl/" + part});
    unzip.waitForFinished();
    return unzip.readAllStandardOutput().toStdString();
  }
  static void addEveryFormat() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"a.csv", "a.json", "a.sqlite", "a.xlsx"}) QTest::newRow(name) << name;
  }

 private Q_SLOTS:
  // 10 ms out, 200 ms of work, 2 ms each way to the database. The retry leaves at 1 s + 500 ms.
  void writesWhatTheModelSays() {
    const test::ScratchFolder folder;
    save(folder / "tables/", retried());
    COMPARE_TEXT(test::bytesIn(folder / "tables/effects.csv"),
                 "\xEF\xBB\xBFrun_id,intent,actor,effect,nth,at_ms\n"
                 "1,1,service.1,write,1,212\n"
                 "1,1,service.2,write,2,1712\n");
    VERIFY_CONTAINS(test::bytesIn(folder / "tables/intents.csv"),
                    "\n1,1,duplicated,success,2,0,2,2,,message_lost,0,1724,1724,write,\n");
    VERIFY_CONTAINS(test::bytesIn(folder / "tables/executions.csv"),
                    "service.2,client_retry,click.1,");
    VERIFY_CONTAINS(test::bytesIn(folder / "tables/settings.csv"), "\n1,lock.ttl,5s,5000,ms,1,0\n");
  }

  void everyFormatHasTheSameTables() {
    const test::ScratchFolder folder;
    for (const char* name : {"csv/", "a.json", "a.sqlite", "a.xlsx"}) {
      save(folder / name, retried({"lock.ttl=1s"}));
    }
    const SqliteConnection database(folder / "a.sqlite", SQLITE_OPEN_READONLY);
    const auto json = nlohmann::json::parse(test::bytesIn(folder / "a.json"));
    const auto tables = database.query("SELECT name FROM sqlite_schema");
    QCOMPARE(tables.size(), 9U);
    for (const std::vector<Cell>& row : tables) {
      const auto table = std::get<std::string>(row[0]);
      VERIFY_CONTAINS(partOfWorkbook(folder / "a.xlsx", "workbook.xml"), "name=\"" + table + '"');
      QCOMPARE(std::ssize(json.at(table)), database.integer("SELECT count(*) FROM " + table));
      std::string header;
      for (const std::string& column :
           SqliteStatement(database.handle(), "SELECT * FROM " + table).columns()) {
        header += (header.empty() ? "\xEF\xBB\xBF" : ",") + column;
        QVERIFY(json.at(table).at(0).contains(column));
        QCOMPARE(database.integer("SELECT count(*) FROM dictionary WHERE table_name = ? AND "
                                  "column_name = ? AND meaning <> ''",
                                  {table, column}),
                 1);
      }
      QVERIFY(test::bytesIn(folder / ("csv/" + table + ".csv")).starts_with(header + "\n"));
    }
    QVERIFY(database.query("SELECT intent, answer_ms, cause FROM intents")[0] ==
            (std::vector<Cell>{std::int64_t{1}, 1728.0, "released"}));
  }

  void jsonAlsoHoldsTheMetrics() {
    const test::ScratchFolder folder;
    save(folder / "a.json", retried());
    const auto file = nlohmann::json::parse(test::bytesIn(folder / "a.json"));
    const auto printed = nlohmann::json::parse(
        metricsJson(retried(), standardCatalogue(), test::metricsFrom(retried())));
    QVERIFY(printed["outcomes"]["duplicated"].is_number_integer());
    QVERIFY(printed["cache"].contains("steady_keys") && printed["outcomes"]["duplicated"] == 1);
    for (const auto& [name, value] : printed.items())
      QVERIFY(name == "intents" || name == "effects" || file[name] == value);
    // Those two names are tables there, and their figures are rows of `metrics`.
    const auto isIt = [](const nlohmann::json& row) {
      return row["metric"] == "effects.write.duplicated" && row["value"] == 1;
    };
    QVERIFY(file["effects"].size() == 2 && std::ranges::any_of(file["metrics"], isIt));
  }

  void aComparisonIsTwoRuns() {
    const test::ScratchFolder folder;
    const Catalogue& catalogue = standardCatalogue();
    exportTables(
        folder / "a.csv",
        {intentsTable(retried(), catalogue),
         intentsTable(retried({"unique_index.enabled=true", "seed=7", "title=B"}), catalogue)},
        catalogue);
    const QStringList lines = test::qt(test::bytesIn(folder / "a.csv")).split('\n');
    QVERIFY(lines[1].startsWith("1,1,duplicated,") && lines[1].endsWith(",1,"));
    QVERIFY(lines[2].startsWith("2,1,correct,") && lines[2].endsWith(",7,B"));
  }

  void textStaysText() {
    const test::ScratchFolder folder;
    const std::string title = "=1+1 <b>\"订单\"'); --";
    for (const char* name : {"a.csv", "a.json", "a.sqlite", "a.xlsx"}) {
      save(folder / name, retried({"title=" + title}));
    }
    VERIFY_CONTAINS(test::bytesIn(folder / "a.csv"), ",\"'=1+1 <b>\"\"订单\"\"'); --\"\n");
    QVERIFY(nlohmann::json::parse(test::bytesIn(folder / "a.json"))["runs"][0]["title"] == title);
    QVERIFY(SqliteConnection(folder / "a.sqlite", SQLITE_OPEN_READONLY)
                .query("SELECT title FROM runs")[0][0] == Cell(title));
    const std::string sheet = partOfWorkbook(folder / "a.xlsx", "worksheets/sheet1.xml");
    VERIFY_CONTAINS(sheet, "<t>=1+1 &lt;b&gt;\"订单\"");
    QVERIFY(sheet.find("<f>") == std::string::npos);
  }

  void whatAFormatCannotHoldIsReplaced() {
    const test::ScratchFolder folder;
    const TableSpec table{"files", "", {{"file", ColumnType::text, ""}}};
    const TableSource source{"marks",
                             retried({"title=\uFFFF\x01"}),
                             {&table},
                             [&](const RowOut& out, const Control& /*control*/) {
                               out(table, {"caf\xE9.\xED\xA0\x80订单"});
                               out(table, {"<r>&</r>"});
                             }};
    for (const char* name : {"a.csv", "a.json", "a.sqlite", "a.xlsx"})
      exportTables(folder / name, {source}, standardCatalogue());
    const std::string mended = "caf\uFFFD.\uFFFD\uFFFD\uFFFD订单";
    QVERIFY(test::bytesIn(folder / "a.csv").find(mended) != std::string::npos);
    QVERIFY(nlohmann::json::parse(test::bytesIn(folder / "a.json"))["files"][0]["file"] == mended);
    QVERIFY(SqliteConnection(folder / "a.sqlite", SQLITE_OPEN_READONLY)
                .query("SELECT file FROM files")[0][0] == Cell(mended));
    QStringList cells;
    for (int sheet = 1; sheet <= 4; ++sheet) {
      QXmlStreamReader xml(QByteArray::fromStdString(
          partOfWorkbook(folder / "a.xlsx", QString("worksheets/sheet%1.xml").arg(sheet))));
      while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters) cells << xml.text().toString();
      }
      QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
    }
    for (const char* cell : {mended.c_str(), "\uFFFD\uFFFD", "_x003C_r>&</r>"})
      QVERIFY2(cells.contains(cell), cell);
  }

  void excelCutsNothingSilently() {
    const test::ScratchFolder folder;
    const auto writer = excelWriter(folder / "a.xlsx", {{"t", "", {{"x", ColumnType::text, ""}}}});
    constexpr int kRowsUnderTheHeader = 1'048'575;
    for (int row = 0; row < kRowsUnderTheHeader; ++row) writer->write(0, {Cell()});
    writer->write(0, {std::int64_t{9'007'199'254'740'993}});
    writer->write(0, {std::string(40'000, 'x')});
    writer->commit({});
    VERIFY_CONTAINS(partOfWorkbook(folder / "a.xlsx", "workbook.xml"), "name=\"t_2\"");
    const std::string second = partOfWorkbook(folder / "a.xlsx", "worksheets/sheet2.xml");
    VERIFY_CONTAINS(second, R"(<c r="A2" t="inlineStr"><is><t>9007199254740993</t>)");
    VERIFY_CONTAINS(second, "x [cut short");
  }

  void givesTheSameBytesTwice_data() { addEveryFormat(); }
  void givesTheSameBytesTwice() {
    QFETCH(const QString, name);
    const test::ScratchFolder one;
    const test::ScratchFolder other;
    save(one / name.toStdString(), retried());
    save(other / name.toStdString(), retried());
    QVERIFY(test::bytesIn(one / name.toStdString()) == test::bytesIn(other / name.toStdString()));
  }

  void aFailedExportLeavesTheOldFile_data() { addEveryFormat(); }
  void aFailedExportLeavesTheOldFile() {
    QFETCH(const QString, name);
    const test::ScratchFolder folder;
    const std::filesystem::path path = folder / name.toStdString();
    writeFileAtomically(path, "old");
    const Scenario big = retried({"traffic.intents=1000"});
    std::stop_source stop;
    const Control cancelsHalfway{stop.get_token(), [&](double done) {
                                   if (done > 0.5) stop.request_stop();
                                 }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, save(path, big, cancelsHalfway));
    QVERIFY_THROWS_EXCEPTION(Cancelled, save(folder / "new/", big, cancelsHalfway));
    QVERIFY(test::failsOnAFullDisk<WriteFailed>(20'000, [&] { save(path, big); }));
    COMPARE_TEXT(test::bytesIn(path), "old");
    COMPARE_TEXT(folder.listing(), name.toStdString());
  }

  void goesByTheEnding() {
    QVERIFY(isTableTarget("out/") && isTableTarget("A.CSV") && isTableTarget("a.b.json"));
    QVERIFY(!isTableTarget("out") && !isTableTarget("a.trace.json") && !isTableTarget(""));
  }
};

IDEMSIM_SUITE(TableExportTest)
}  // namespace idemsim
#include "table_export_test.moc"
