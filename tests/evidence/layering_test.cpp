// Includes point one way: between the top folders, and between the folders within them.

#include <QRegularExpression>
#include <map>
#include <ranges>
#include <set>

#include "simulation/kernel/words.h"
#include "simulation/scenario/files.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

struct Include {
  std::string file;
  QString header;
};

std::vector<Include> includesIn(const std::string& folder) {
  static const QRegularExpression kInclude("#\\s*include\\s*[<\"]([^>\"]+)[>\"]");
  std::vector<Include> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(folder))) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") continue;
    const std::string file = entry.path().lexically_relative(sourcePath("")).generic_string();
    for (const auto& match : kInclude.globalMatch(qt(readTextFile(entry.path()))))
      found.push_back({file, match.captured(1)});
  }
  return found;
}

// What each folder that is a library may include: itself, and all that it is linked to. A link
// counts only if it is to a folder declared earlier, so there can be no cycle.
std::map<std::string, std::set<std::string>> reachOfFolders() {
  std::map<std::string, std::set<std::string>> reach;
  std::map<std::string, std::string> folderOfLibrary;
  for (const std::string& line : split(readTextFile(IDEMSIM_FOLDER_LINKS), "\n")) {
    if (line.empty()) continue;
    const std::vector<std::string> words = split(line, " ");
    std::set<std::string> own{words[0]};
    for (const std::string& link : words | std::views::drop(2)) {
      if (const auto earlier = folderOfLibrary.find(link); earlier != folderOfLibrary.end())
        own.insert(reach[earlier->second].begin(), reach[earlier->second].end());
    }
    reach[words[0]] = own;
    folderOfLibrary[words[1]] = words[0];
  }
  return reach;
}

}  // namespace

class LayeringTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aFolderIncludesNothingThatIsForbiddenIt_data() {
    QTest::addColumn<QString>("forbidden");
    const QString anyQt = R"(Q[A-Z]\w*|Qt\w*|q\w+\.h)";
    QTest::newRow("simulation") << anyQt + "|strategies|ui|app|tests";
    QTest::newRow("strategies") << anyQt + R"(|ui|app|tests|simulation/world/(?!context\.h)\w+\.h)";
    QTest::newRow("ui") << "app|tests";
    QTest::newRow("app") << "tests";
  }

  void aFolderIncludesNothingThatIsForbiddenIt() {
    QFETCH(QString, forbidden);
    const QRegularExpression wrongWay("^(\\.\\.|" + forbidden + ")(/|$)");
    const std::vector<Include> includes = includesIn(QTest::currentDataTag());
    QVERIFY(!includes.empty());
    for (const auto& [file, header] : includes)
      QVERIFY2(!wrongWay.match(header).hasMatch(), qPrintable(qt(file) + ": " + header));
  }

  void aLibraryIncludesOnlyWhatItIsLinkedTo() {
    const auto reach = reachOfFolders();
    for (const auto& [file, header] : includesIn("simulation")) {
      const std::string folder = std::filesystem::path(file).parent_path().generic_string();
      QVERIFY2(reach.contains(folder), (folder + " is no library.").c_str());
      if (!header.startsWith("simulation/")) continue;
      QVERIFY2(reach.at(folder).contains(header.section('/', 0, -2).toStdString()),
               qPrintable(qt(file) + ": " + header));
    }
  }

  void onlyStorageUsesSqliteOrExcel() {
    int uses = 0;
    for (const char* top : {"simulation", "strategies", "ui", "app"}) {
      for (const auto& [file, header] : includesIn(top)) {
        if (!header.startsWith("sqlite3") && !header.startsWith("xlsxwriter")) continue;
        QVERIFY2(file.starts_with("simulation/storage/"), file.c_str());
        ++uses;
      }
    }
    QVERIFY(uses > 0);
  }

  void theStoryReadsNothingButTheTrace() {
    const std::set<std::string> allowed{"simulation/kernel", "simulation/story",
                                        "simulation/trace"};
    QCOMPARE(reachOfFolders().at("simulation/story"), allowed);
  }
};

IDEMSIM_SUITE(LayeringTest)

}  // namespace idemsim::test

#include "layering_test.moc"
