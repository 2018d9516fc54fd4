#include <QProcess>
#include <QSignalSpy>
#include <QXmlStreamReader>

#include "tests/results/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"
#include "ui/export/run_exports.h"
#include "ui/export/search_exports.h"
#include "ui/report/decision.h"
#include "ui/report/design_review.h"
#include "ui/report/recommended_cell.h"
#include "ui/report/summary_sheet.h"

namespace idemsim::test {

class ReportTest : public QObject {
  Q_OBJECT

  // The one retry leaves 1.5 s after the first try, so a lock that lasts longer stops it.
  static constexpr const char* kLocked =
      "title = 'Locked'\nfault = [{ kind = 'drop', point = 'response' }]\nclient.tries = 2\n"
      "lock = { ttl = '1s', release = 'never' }\ngoals.outcomes.duplicated = 0\n";
  static constexpr const char* kTtls = "sweep.vary=lock.ttl=1s,2s,5s,10s,20s";

  // A search of one fault keeps the tests quick.
  static ReviewFacts searched(const Scenario& scenario) {
    return {.scenario = scenario,
            .search = std::make_shared<const SearchResult>(
                searchDesign(scenario, standardCatalogue(), {.faults = 1}))};
  }
  static ReviewFacts decidedOn(const Scenario& scenario) {
    return decided(searched(scenario), standardCatalogue(), {});
  }
  // A line for each paragraph and row, with | between cells.
  static std::string frontOf(const ReviewFacts& facts) {
    std::string words;
    for (const SummaryLine& line : summaryOf(decisionOn(facts))) {
      for (const std::string& cell : line.cells) words += cell + '|';
      words += '\n';
    }
    return words;
  }
  static QByteArray outputOf(const QString& program, const QStringList& arguments,
                             const QByteArray& input = {}) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
  }

  struct PrintedWord {
    QString text;
    QRectF box;
    int page;
  };
  // As a viewer finds them, in points.
  static std::vector<PrintedWord> wordsIn(const QByteArray& pdf) {
    QXmlStreamReader xml(outputOf("pdftotext", {"-bbox", "-", "-"}, pdf));
    std::vector<PrintedWord> words;
    int page = 0;
    while (!xml.atEnd()) {
      if (xml.readNext() != QXmlStreamReader::StartElement) continue;
      page += xml.name() == u"page" ? 1 : 0;
      if (xml.name() != u"word") continue;
      const auto at = [&](const char* name) { return xml.attributes().value(name).toDouble(); };
      const QRectF box(QPointF(at("xMin"), at("yMin")), QPointF(at("xMax"), at("yMax")));
      words.push_back({xml.readElementText(), box, page});
    }
    return words;
  }
  // The first word that is neither within the margins of A4 and above the footer, nor in the
  // footer.
  static QString firstCutWord(const std::vector<PrintedWord>& words) {
    constexpr double kPointsInAMillimetre = 72 / 25.4;
    const QRectF inside =
        QRectF(QPointF(18, 16) * kPointsInAMillimetre, QPointF(192, 285) * kPointsInAMillimetre)
            .adjusted(-2, -3, 2, 2);
    const double footer = inside.bottom() - 19;
    for (const PrintedWord& word : words) {
      if (!inside.contains(word.box) || (word.box.top() < footer && word.box.bottom() > footer))
        return QString("%1 on page %2").arg(word.text).arg(word.page);
    }
    return {};
  }

 private Q_SLOTS:
  // With no defence, each lost response is a duplicate: 1 in a million, which 1,000 do not show.
  void aRareHarmIsJudgedByItsOddsAndNotByOneRun() {
    const ReviewFacts facts =
        decidedOn(scenarioFrom("traffic.intents = 1000\nnetwork.response_loss = 1e-6\n"
                               "goals.shares.duplicated = 1e-7\ngoals.outcomes.duplicated = 0.01"));
    QCOMPARE(facts.record->metrics.harmed(), 0);
    const std::string front = frontOf(facts);
    VERIFY_CONTAINS(
        front, "does not meet its goals. Missed: Duplicated (share) at most 1 in 10 million.|");
    VERIFY_CONTAINS(front, "\nmissed|Duplicated (share) at most 1 in 10 million|1 in ");
    VERIFY_CONTAINS(front, "\nmet|Duplicated at most 0.01|");
    VERIFY_CONTAINS(front, "None, since no setting was swept.");
  }

  void whatWasNeverSeenIsNotTicked() {
    const ReviewFacts facts = decidedOn(
        scenarioFrom("traffic.intents = 1000\nlock.ttl = '5s'\nexpect.counts.expired_locks = 0\n"
                     "expect.answer_ms.max = { max = '1s' }\nexpect.shares.lost = { max = 1e-9 }"));
    const std::string front = frontOf(facts);
    VERIFY_CONTAINS(front, "is not shown to meet its goals. Undecided: ");
    VERIFY_CONTAINS(front, "\nundecided|Locks expired under a holder exactly 0|none seen");
    VERIFY_CONTAINS(front, "the most in 10 runs");
    VERIFY_CONTAINS(front, "To decide \"Lost (share) at most 1 in 1 billion\" would take about");
  }

  void aLongRunIsNotRepeated() {
    const Scenario scenario = scenarioFrom(
        "traffic.intents = 20000\nservice.workers = 500\nnetwork.response_loss = '1%'");
    const OddsOptions options{.time = std::nullopt, .mostIntents = 10'000};
    QCOMPARE(estimateOdds(scenario, standardCatalogue(), options).intents, 20'000);
  }

  void recommendsTheMiddleOfARangeWithEveryHarmThatItBrings() {
    const std::string front = frontOf(decidedOn(scenarioFrom(kLocked, {kTtls})));
    VERIFY_CONTAINS(front, "The sweep shows that it meets them with lock.ttl=10s.");
    VERIFY_CONTAINS(front, "\nlock.ttl=10s|Change: Lock: TTL 1s → 10s.\n");
    // The retry is turned away although the order exists, and no goal mentions that.
    VERIFY_CONTAINS(front, "2s to 20s.|Unconfirmed: 100%");
    VERIFY_CONTAINS(frontOf(decidedOn(scenarioFrom(kLocked, {kTtls, "lock.ttl=2s"}))),
                    "\nlock.ttl=2s|Keep it as it is.");
    VERIFY_CONTAINS(frontOf(decidedOn(scenarioFrom(kLocked, {"sweep.vary=lock.ttl=0.5s,1s"}))),
                    "\nNo value of lock.ttl|No value meets these goals.");
  }

  void aValueMustHoldUnderBothTails() {
    const Catalogue& catalogue = standardCatalogue();
    const auto sweptWith = [&](const char* backoff) {
      return runTuning(planSweep(scenarioFrom(kLocked, {kTtls, backoff}), catalogue), catalogue);
    };
    Tuning tuning = sweptWith("client.backoff=500ms");
    const Scenario scenario = tuning.sweep.plan.base;
    tuning.otherTail = sweptWith("client.backoff=12s").sweep;
    QVERIFY(recommendedCell(tuning, scenario, catalogue) == 4U);
    tuning.otherTail = sweptWith("client.backoff=25s").sweep;
    QVERIFY(!recommendedCell(tuning, scenario, catalogue));
  }

  void aSearchIsReportedWithTheUsersGoalsAndTraffic() {
    const Scenario scenario = scenarioFrom(
        "traffic.intents = 200\nnetwork.response_loss = '10%'\ngoals.shares.duplicated = '1%'");
    const Exportable what = exportableSearch(
        searchDesign(scenario, standardCatalogue(), {.faults = 1}), standardCatalogue());
    const ReviewFacts facts = decided(*what.review, standardCatalogue(), {});
    QCOMPARE(facts.search->faults, 1);
    const std::string front = frontOf(facts);
    VERIFY_CONTAINS(front, "\nmissed|Duplicated (share) at most 1%|");
    VERIFY_CONTAINS(front, QString("On 200 intents of your traffic: Duplicated %1 → 0")
                               .arg(facts.record->metrics.outcomes[Outcome::duplicated].count)
                               .toStdString());
    VERIFY_CONTAINS(front, "A repair is not shown to meet the goals");
  }

  void aRepairOfAnotherHarmIsNotOfferedForAMissedGoal() {
    const std::string front =
        frontOf(decidedOn(scenarioFrom("service.work = '500ms'\ngoals.answer_ms.max = '100ms'")));
    VERIFY_CONTAINS(front, "\nNothing that was tried here is shown to mend that.");
    VERIFY_CONTAINS(front, "Faults can corrupt its data, as search found: Duplicated (1 fault)");
  }

  // All five deliveries must crash: a chance below 0.001 to the fifth.
  void aHarmBeyondAnyMeaningHasNoDigits() {
    const std::string front = frontOf(decidedOn(scenarioFrom(
        "service.crash = '0.1%'\nbroker.max_deliveries = 5\ngoals.shares.lost = '1%'")));
    VERIFY_CONTAINS(front, "\nmet|Lost (share) at most 1%|less than 1 in 1,000 billion|");
  }

  void showsProgressAndCanBeCancelled() {
    const ReviewFacts known = searched(scenarioFrom(kLocked, {kTtls}));
    std::vector<double> shares;
    completed(known, standardCatalogue(), {{}, [&](double done) { shares.push_back(done); }});
    QVERIFY(shares.size() > 5 && shares.front() < 0.5 && shares.back() > 0.7 && shares.back() <= 1);
    const std::stop_source stop;
    const Control control{stop.get_token(), [&](double /*done*/) { stop.request_stop(); }};
    QVERIFY_THROWS_EXCEPTION(Cancelled, completed(known, standardCatalogue(), control));
  }

  void theWorkbookOpensOnTheSameDecision() {
    const ScratchFolder folder;
    const Scenario scenario = scenarioFrom(kLocked, {kTtls, "title==1+1 <b>"});
    prepareExport(reviewedRuns(searched(scenario), standardCatalogue(), Events::left_out),
                  ExportFormat::excel, folder / "a.xlsx", standardCatalogue(), {})();
    const auto part = [&](const char* name) {
      return outputOf("unzip", {"-p", qt((folder / "a.xlsx").string()), name});
    };
    VERIFY_CONTAINS(part("xl/workbook.xml").toStdString(),
                    R"(<sheets><sheet name="summary" sheetId="1" r:id="rId1"/><sheet name="runs")");
    const QByteArray sheet = part("xl/worksheets/sheet1.xml");
    QVERIFY(sheet.contains("tabSelected") && !sheet.contains("<f>"));
    QString cells;
    for (QXmlStreamReader xml(sheet); !xml.atEnd(); xml.readNext()) {
      if (xml.isStartElement() && xml.name() == u"t") cells += xml.readElementText() + '|';
      if (xml.isEndElement() && xml.name() == u"row") cells += '\n';
    }
    COMPARE_TEXT(cells.toStdString(), frontOf(decidedOn(scenario)));
    QVERIFY(cells.startsWith("=1+1 <b>|") && cells.contains("\nlock.ttl=10s|"));
  }

  void theWindowAddsTheSweepsThatWereKeptForThisScenario() {
    QFile::remove(HistoryStore::path());
    DrivenWindow app;
    const auto sweep = [&](const std::vector<std::string>& sets, bool keep) {
      app.workspace().open(Document::untitled(scenarioFrom(kLocked, sets)));
      app.settle();
      app.states().sweep.run();
      QTRY_VERIFY(app.states().sweep.result() != nullptr);
      QVERIFY(!keep || app.states().history.keep(EntryKind::sweep));
    };
    sweep({"title=Another", "sweep.vary=service.work=1ms,2ms"}, true);
    sweep({"sweep.vary=client.backoff=500ms,3s"}, true);
    sweep({kTtls}, true);
    sweep({kTtls, "lock.ttl=2s"}, false);
    const ScratchFolder folder;
    QSignalSpy saved(&app.states().exporter, &Exporter::saved);
    app.states().exporter.start(
        reviewedRuns(searched(app.workspace().scenario()), standardCatalogue(), Events::left_out),
        ExportFormat::html_report, qt((folder / "a.html").string()));
    QVERIFY(saved.wait(120'000));
    QFile::remove(HistoryStore::path());
    const QString html = qt(bytesIn(folder / "a.html"));
    QCOMPARE(html.count("<h2>The sweep of lock.ttl<"), 1);
    QCOMPARE(html.count("<h2>The sweep of "), 2);
    // No value met the goal when it was kept, with the shorter lock.
    QVERIFY(html.contains("client.backoff meets the goals at 500ms."));
    QVERIFY(html.contains("--vary 'client.backoff=500ms,3s'") ||
            html.contains("--vary client.backoff=500ms,3s"));
  }

  void listsDefaultsButNotWhatIsSwitchedOff() {
    const Catalogue& catalogue = standardCatalogue();
    const QByteArray html = reportHtml(
        designReview(completed(searched(scenarioFrom(kLocked)), catalogue, {}), catalogue));
    for (const char* key : {">lock.ttl<", ">client.timeout<", ">cache.when_down<", ">fault.1<"})
      QVERIFY2(html.contains(key), key);
    for (const char* key : {">token.ttl<", ">broker.ack_timeout<", ">sweep.runs<"})
      QVERIFY2(!html.contains(key), key);
  }

  void noWordIsCutOrLostAtAnEdge() {
    int count = 0;
    const auto words = [&](int many) {
      QStringList all;
      while (many-- > 0) all << QString("w%1").arg(++count);
      return all.join(' ');
    };
    const QString endless(700, 'X');
    Report report{words(30), "byline"};
    for (int round = 1; round <= 12; ++round) {
      report.add(Report::Heading{words(round)});
      report.add(Report::Paragraph{words(17 * round) + ' ' + endless});
      report.add(Report::Bullets{{words(40), endless}});
      report.add(Report::Code{words(30) + '\n' + endless});
      Report::Table table{{"first", "second", "third"}, {{endless, words(1), words(9)}}, 2};
      for (int row = 0; row < 2 * round; ++row)
        table.rows.push_back({words(1), words(round == 5 && row == 0 ? 900 : row), words(2)});
      report.add(table);
    }
    const std::vector<PrintedWord> printed = wordsIn(reportPdf(report));
    QCOMPARE(firstCutWord(printed), "");
    QSet<QString> numbered;
    qsizetype letters = 0;
    for (const PrintedWord& word : printed) {
      letters += word.text.count('X');
      if (word.text.startsWith('w')) numbered << word.text;
    }
    QCOMPARE(letters, 12 * 4 * endless.size());
    for (int number = 1; number <= count; ++number)
      QVERIFY2(numbered.contains(QString("w%1").arg(number)), qPrintable(QString::number(number)));
  }

  void theDecisionFillsPageOneAlone_data() {
    QTest::addColumn<QString>("file");
    QTest::newRow("checkout") << "docs/examples/checkout.toml";
    QTest::newRow("reference") << "resources/scenarios/6-together/4-reference-design.toml";
  }
  void theDecisionFillsPageOneAlone() {
    QFETCH(QString, file);
    const ScratchFolder folder;
    const QString pdf = qt((folder / "a.pdf").string());
    outputOf(IDEMSIM_PROGRAM, {"search", qt(sourcePath(file.toStdString()).string()), "--faults",
                               "1", "--set", "sweep.vary=client.tries=2,3", "--set", "sweep.runs=2",
                               "--language", "en", "--out", pdf});
    const auto page = [&](const char* number) {
      return outputOf("pdftotext", {"-f", number, "-l", number, pdf, "-"}).toStdString();
    };
    for (const char* heading :
         {"\nDecision\n", "\nGoals\n", "\nRecommended values\n", "ays to harm\n", "\nRepairs\n"})
      VERIFY_CONTAINS(page("1"), heading);
    // The map comes first, on whichever page has room for it.
    const std::string both = page("1") + page("2");
    QVERIFY(both.find("\nBuyer\n") < both.find("What the handlers do"));
    VERIFY_CONTAINS(page("2"), "What the handlers do");
    QCOMPARE(firstCutWord(wordsIn(QByteArray::fromStdString(bytesIn(folder / "a.pdf")))), "");
  }
};

IDEMSIM_SUITE(ReportTest)

}  // namespace idemsim::test

#include "report_test.moc"
