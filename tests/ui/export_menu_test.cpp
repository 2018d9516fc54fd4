#include "ui/exporter/export_menu.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QSignalSpy>
#include <QXmlStreamReader>

#include "simulation/files/staged_file.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/common/widgets.h"
#include "ui/explore/explore_export.h"
#include "ui/exporter/exporter.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

class ExportMenuTest : public QObject {
  Q_OBJECT

  struct Desk {
    explicit Desk(std::string_view toml) {
      QVBoxLayout* layout = column(&window);
      layout->addWidget(button);
      layout->addWidget(exportStatus(exporter));
      window.show();
      workspace.open(Document::untitled(test::scenarioFrom(toml)));
      std::ignore = QTest::qWaitFor([&] { return !workspace.isStale(); }, kPatience);
    }

    ExportOffer source() {
      return exportableOnScreen(workspace, sweep, search, exporter.events, [] {
        return Picture{{400, 100},
                       [](QPainter& painter) { painter.fillRect(0, 0, 9, 9, Qt::red); }};
      });
    }
    void click(const QString& start) {
      QMenu* menu = button->menu();
      menu->popup({});
      for (QAction* action : menu->actions()) {
        if (action->text().startsWith(start))
          QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
      }
    }
    bool save(ExportFormat format, const std::filesystem::path& path) {
      QSignalSpy saved(&exporter, &Exporter::saved);
      click(labelOf(format));
      auto* dialog = window.findChildren<QFileDialog*>().back();
      auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
      name->setText(test::qt(path.string()));
      QTest::keyClick(name, Qt::Key_Return);
      return saved.wait(kPatience);
    }

    static constexpr int kPatience = 60'000;
    Workspace workspace{standardCatalogue()};
    TuneState sweep{workspace};
    SearchState search{workspace};
    Exporter exporter{standardCatalogue()};
    QWidget window;
    QPushButton* button = exportButton(exporter, [this] { return source(); });
  };

  static constexpr std::string_view kRetried = "fault = [{ kind = 'drop', point = 'response' }]";

 private Q_SLOTS:
  void writesTheSameBytesAsTheCommandLine() {
    const test::ScratchFolder folder;
    writeFileAtomically(folder / "in.toml", "format = 1\n" + std::string(kRetried));
    Desk desk(kRetried);
    desk.click("Include the table of events");
    for (const ExportFormat format : {ExportFormat::csv, ExportFormat::json, ExportFormat::sqlite,
                                      ExportFormat::excel, ExportFormat::trace}) {
      const std::string ending(endingFor(format));
      QVERIFY(desk.save(format, folder / "window"));
      QProcess program;
      program.setWorkingDirectory(test::qt(folder.path().string()));
      program.start(IDEMSIM_PROGRAM,
                    {"run", "in.toml", "--events", "--out", test::qt("line" + ending)});
      QVERIFY(program.waitForFinished() && program.exitCode() == 0);
      QVERIFY2(
          test::bytesIn(folder / ("window" + ending)) == test::bytesIn(folder / ("line" + ending)),
          ending.c_str());
    }
    VERIFY_CONTAINS(desk.window.findChild<QLabel*>("exportNote")->text().toStdString(),
                    "window.trace.json");
  }

  void aPinnedRunIsExportedBesideThePresentOne() {
    const test::ScratchFolder folder;
    Desk desk(kRetried);
    desk.workspace.pin();
    desk.workspace.set("unique_index.enabled", "true");
    QTRY_VERIFY(!desk.workspace.isStale());
    QVERIFY(desk.save(ExportFormat::csv_folder, folder.path()));
    VERIFY_CONTAINS(test::bytesIn(folder / "idemsim/intents.csv"), "\n1,1,duplicated,");
    VERIFY_CONTAINS(test::bytesIn(folder / "idemsim/intents.csv"), "\n2,1,correct,");
    QVERIFY(desk.save(ExportFormat::html_report, folder / "report"));
    VERIFY_CONTAINS(test::bytesIn(folder / "report.html"), "Before and after");
  }

  void aPictureNamesItsSeedAndCanBeCopied() {
    const test::ScratchFolder folder;
    Desk desk("seed = 77\ntitle = '<script>'");
    QVERIFY(desk.save(ExportFormat::svg, folder / "a"));
    VERIFY_CONTAINS(test::bytesIn(folder / "a.svg"), "seed 77");
    VERIFY_CONTAINS(test::bytesIn(folder / "a.svg"), "&lt;script&gt;");
    desk.click("Copy the picture");
    QCOMPARE(QApplication::clipboard()->image().pixelColor(4, 4), QColor(Qt::red));
  }

  void textThatXmlCannotHoldIsReplaced() {
    const test::ScratchFolder folder;
    Desk desk(R"(title = "a\uFFFFb")");
    QVERIFY(desk.save(ExportFormat::svg, folder / "a"));
    QXmlStreamReader svg(QByteArray::fromStdString(test::bytesIn(folder / "a.svg")));
    while (!svg.atEnd()) svg.readNext();
    QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    QVERIFY(desk.save(ExportFormat::html_report, folder / "a"));
    VERIFY_CONTAINS(test::bytesIn(folder / "a.html"), "<h1>a\uFFFDb</h1>");
  }

  void noExportReplacesAScenario() {
    const test::ScratchFolder folder;
    writeFileAtomically(folder / "mine.toml", "format = 1\n");
    Desk desk("");
    for (const ExportFormat format : kExportFormats) {
      if (format == ExportFormat::csv_folder) continue;
      const auto link = folder / (std::to_string(indexOf(format)) + std::string(endingFor(format)));
      std::filesystem::create_symlink("mine.toml", link);
      QSignalSpy failed(&desk.exporter, &Exporter::failed);
      desk.exporter.start(std::get<Exportable>(desk.source()), format, test::qt(link.string()));
      QVERIFY(failed.wait(Desk::kPatience));
      COMPARE_TEXT(test::bytesIn(folder / "mine.toml"), "format = 1\n");
    }
  }

  void cancellingLeavesTheOldFile() {
    const test::ScratchFolder folder;
    writeFileAtomically(folder / "a.sqlite", "old");
    Desk desk("");
    const Scenario huge = test::scenarioFrom("traffic.intents = 50000000");
    desk.exporter.start(exportableRuns({huge}, standardCatalogue(), Events::included),
                        ExportFormat::sqlite, test::qt((folder / "a.sqlite").string()));
    QTRY_VERIFY(desk.exporter.job().shareDone() > 0);
    QPushButton* cancel = desk.window.findChildren<QPushButton*>().back();
    QTRY_VERIFY(cancel->isVisible());
    QTest::mouseClick(cancel, Qt::LeftButton);
    QTRY_COMPARE(test::qt(folder.listing()), "a.sqlite");
    COMPARE_TEXT(test::bytesIn(folder / "a.sqlite"), "old");
  }

  void aFailureIsShown() {
    const test::ScratchFolder folder;
    Desk desk("");
    desk.exporter.start(std::get<Exportable>(desk.source()), ExportFormat::png,
                        test::qt((folder / "absent/a.png").string()));
    QTRY_VERIFY(desk.window.findChild<QMessageBox*>() != nullptr);
    VERIFY_CONTAINS(desk.window.findChild<QMessageBox*>()->text().toStdString(),
                    "a.png cannot be written");
  }
};

IDEMSIM_SUITE(ExportMenuTest)
}  // namespace idemsim

#include "export_menu_test.moc"
