#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QRegularExpression>
#include <QTextDocumentFragment>

#include "tests/support/suite.h"
#include "tests/ui/driven_window.h"

namespace idemsim::test {

class ChineseWindowTest : public QObject {
  Q_OBJECT

  static void switchLanguage(DrivenWindow& driven) {
    driven.press(Qt::Key_L, Qt::ControlModifier);
    driven.settle();
  }

  static QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.accessibleName(),
                      QTextDocumentFragment::fromHtml(widget.toolTip()).toPlainText()};
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
      texts << (label->textFormat() == Qt::RichText
                    ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                    : label->text());
    } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
      texts << button->text();
    } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
      for (int i = 0; i < tabs->count(); ++i) texts << tabs->tabText(i);
    } else if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
      for (int i = 0; i < box->count(); ++i) texts << box->itemText(i);
    } else if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
      for (int i = 0; i < header->count(); ++i)
        texts << header->model()->headerData(i, header->orientation()).toString();
    }
    return texts;
  }

  // A word with no Chinese beside it, or three words in a row. Names and keys do not count.
  static bool isEnglish(QString text) {
    static const QRegularExpression kNames(
        R"(\b(English|Token|Fencing|Kafka|RabbitMQ|RocketMQ|AWS Lambda Powertools|min)\b|\w+([._/]\w+)+)");
    static const QRegularExpression kWord("[A-Za-z][a-z]{2}");
    static const QRegularExpression kThreeWords("[a-z]{2,} [a-z]+ [a-z]{2,}");
    static const QRegularExpression kChinese(R"(\p{Han})");
    text.remove(kNames);
    return text.contains(text.contains(kChinese) ? kThreeWords : kWord);
  }

  // Turns to every page of every view.
  static void visit(MainWindow& window, QSet<QTabBar*>& turned, QStringList& texts) {
    QTest::qWait(1);
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
      // The Data tab's columns are named as in SQL.
      const bool sql = widget->parent()->objectName() == "queryAnswer";
      if (widget->isVisible() && !sql) texts << textsOf(*widget);
    }
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
      if (!tabs->isVisible() || turned.contains(tabs)) continue;
      turned << tabs;
      for (int i = 0; i < tabs->count(); ++i) {
        tabs->setCurrentIndex(i);
        visit(window, turned, texts);
      }
      return;
    }
  }

  static QStringList englishIn(MainWindow& window) {
    QStringList texts;
    QSet<QTabBar*> turned;
    visit(window, turned, texts);
    for (const QAction* action : window.findChildren<QAction*>()) texts << action->text();
    texts.removeDuplicates();
    texts.removeIf([](const QString& text) { return !isEnglish(text); });
    return texts;
  }

 private Q_SLOTS:
  void cleanup() { setLanguage(Language::english); }

  void switchingKeepsTheWork() {
    DrivenWindow driven;
    driven.type("lock.ttl", "7s");
    driven.settle();
    driven.playback().moveTo(EventIndex{3});
    const RunRecord* record = &*driven.workspace().record();

    for (const char* explore : {"探索", "Explore"}) {
      switchLanguage(driven);
      const auto& views = driven.find<QTabBar>("views");
      QCOMPARE(views.tabText(views.currentIndex()), QString(explore));
      QCOMPARE(driven.text("lock.ttl"), QString("7s"));
      QCOMPARE(&*driven.workspace().record(), record);
      QVERIFY(driven.playback().cursor() == EventIndex{3});
      QVERIFY(driven.workspace().hasUnsavedWork());
    }
    driven.workspace().undoStack().undo();
    driven.settle();
    QCOMPARE(driven.text("lock.ttl"), QString("1s"));
  }

  void nothingIsLeftInEnglish() {
    DrivenWindow driven("resources/scenarios/6-together/1-four-layers.toml");
    QVERIFY(englishIn(driven.window()).contains("Break it"));
    switchLanguage(driven);
    const QStringList english = englishIn(driven.window());
    QVERIFY2(english.isEmpty(), qUtf8Printable(english.join(" | ")));
  }
};

IDEMSIM_SUITE(ChineseWindowTest)

}  // namespace idemsim::test

#include "chinese_window_test.moc"
