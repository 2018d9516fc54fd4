#include "simulation/workshop/code_change.h"

#include <random>

#include "tests/support/suite.h"

namespace idemsim::test {

class CodeChangeTest : public QObject {
  Q_OBJECT

  static std::string without(const CodeChange& change, ChangedLine::Kind kind) {
    std::string text;
    for (const ChangedLine& line : change) text += line.kind == kind ? "" : line.text + "\n";
    return text;
  }

 private Q_SLOTS:
  void aLineThatIsOnlyIndentedIsKept() {
    COMPARE_TEXT(markedText(changeBetween("a\nb\nc\n", "try {\n  a\n}\nc\n")),
                 "+ try {\n    a\n- b\n+ }\n  c");
    COMPARE_TEXT(markedText(changeBetween("a\n", "a\n")), "a");
  }

  void whatIsLeftOutLeavesAGap() {
    const CodeChange change = changeBetween("a\nb\nc\nd\ne\n", "a\nb\nc\nx\ne\n");
    COMPARE_TEXT(markedText(withContext(change, 1)), "  …\n  c\n- d\n+ x\n  e");
    COMPARE_TEXT(markedText(withoutRemoved(withContext(change, 0))), "  …\n+ x\n  …");
  }

  void bothTextsCanBeReadBack() {
    for (unsigned seed = 1; seed <= 300; ++seed) {
      std::mt19937 random(seed);
      const auto text = [&] {
        std::string lines;
        for (auto left = random() % (seed == 1 ? 3000 : 9); left > 0; --left)
          lines += std::to_string(random() % 4) + "\n";
        return lines;
      };
      const std::string before = text();
      const std::string after = text();
      const CodeChange change = changeBetween(before, after);
      COMPARE_TEXT(without(change, ChangedLine::Kind::added), before);
      COMPARE_TEXT(without(change, ChangedLine::Kind::removed), after);
      QCOMPARE(altersAnything(change), before != after);
    }
  }
};

IDEMSIM_SUITE(CodeChangeTest)

}  // namespace idemsim::test

#include "code_change_test.moc"
