#include "ui/data/data_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/data/query_session.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

class DataViewTest : public QObject {
  Q_OBJECT

  struct Tab {
    Tab() {
      workspace.open(Document::untitled(test::scenarioFrom(
          "traffic.intents = 5\nfault = [{ kind = 'drop', point = 'response' }]")));
      view.show();
    }

    void ask(const QString& sql) {
      auto* editor = view.findChild<QPlainTextEdit*>("sql");
      editor->selectAll();
      QTest::keyClicks(editor, sql);
      QTest::mouseClick(view.findChild<QPushButton*>("runQuery"), Qt::LeftButton);
    }
    QString answer() const {
      QStringList cells;
      const QAbstractItemModel& model = *table->model();
      for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column)
          cells << model.index(row, column).data().toString();
      }
      return cells.join(' ');
    }
    QString status() const { return view.findChild<QLabel*>("queryStatus")->text(); }

    Workspace workspace{standardCatalogue()};
    QuerySession session{workspace};
    DataView view{workspace, session};
    QTableView* table = view.findChild<QTableView*>("queryAnswer");
  };

 private Q_SLOTS:
  void followsTheResultsOnScreen() {
    Tab tab;
    QTRY_COMPARE(tab.answer(), "1 correct 4 1 duplicated 1");
    { const QAbstractItemModelTester tester(tab.table->model()); }
    tab.workspace.pin();
    tab.workspace.set("unique_index.enabled", "true");
    QTRY_COMPARE(tab.answer(), "1 correct 4 1 duplicated 1 2 correct 5");
  }

  void refusesToWriteAndSaysWhy() {
    Tab tab;
    QTRY_VERIFY(!tab.answer().isEmpty());
    tab.ask("DELETE FROM intents");
    QTRY_VERIFY(tab.status().contains("can only be read"));
    tab.ask("SELECT count(*) FROM events WHERE kind = 'clicked'");
    QTRY_VERIFY(tab.status().contains("no such table: events"));
    auto* events = tab.view.findChild<QCheckBox*>();
    QTest::keyClick(events, Qt::Key_Space);
    QTRY_COMPARE(tab.answer(), "5");
  }

  void anEndlessQueryCanBeStopped() {
    Tab tab;
    QTRY_VERIFY(!tab.answer().isEmpty());
    tab.ask(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n");
    auto* cancel = tab.view.findChild<QProgressBar*>()->parentWidget()->findChild<QPushButton*>();
    QTRY_VERIFY(cancel->isVisible());
    QTest::mouseClick(cancel, Qt::LeftButton);
    QVERIFY(tab.status().contains("stopped"));
    tab.ask("SELECT 42");
    QTRY_COMPARE(tab.answer(), "42");
  }

  void copiesForASpreadsheet() {
    Tab tab;
    QTRY_VERIFY(!tab.answer().isEmpty());
    tab.ask("SELECT '=1+1' AS a, 0.5 AS b");
    QTRY_COMPARE(tab.answer(), "=1+1 0.5");
    QTest::keyClick(tab.table, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(tab.table, Qt::Key_C, Qt::ControlModifier);
    QCOMPARE(QApplication::clipboard()->text(), "a\tb\n\"'=1+1\"\t0.5\n");
  }
};

IDEMSIM_SUITE(DataViewTest)
}  // namespace idemsim

#include "data_view_test.moc"
