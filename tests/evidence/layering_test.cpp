// Includes point one way: between the top folders, and between the folders within them.

#include <QRegularExpression>
#include <algorithm>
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

std::string folderOf(const std::string& file) { return file.substr(0, file.rfind('/')); }

using Graph = std::map<std::string, std::set<std::string>>;

// Each file of the program, with those of the program's headers that it includes.
Graph includesOfFiles() {
  Graph graph;
  for (const char* top : {"simulation", "strategies", "ui", "app"}) {
    for (const auto& [file, header] : includesIn(top)) {
      if (std::filesystem::is_regular_file(sourcePath(header.toStdString())))
        graph[file].insert(header.toStdString());
    }
  }
  return graph;
}

Graph includesOfFolders() {
  Graph graph;
  for (const auto& [file, headers] : includesOfFiles()) {
    for (const std::string& header : headers) {
      if (folderOf(header) != folderOf(file)) graph[folderOf(file)].insert(folderOf(header));
    }
  }
  return graph;
}

// In one step or more.
std::set<std::string> reachedFrom(const std::string& start, const Graph& graph) {
  std::set<std::string> reached;
  std::vector<std::string> open{start};
  while (!open.empty()) {
    const auto steps = graph.find(open.back());
    open.pop_back();
    if (steps == graph.end()) continue;
    for (const std::string& next : steps->second) {
      if (reached.insert(next).second) open.push_back(next);
    }
  }
  return reached;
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

  // From the sources alone, so a build without the window checks ui too.
  void noFoldersIncludeEachOther() {
    const Graph graph = includesOfFolders();
    QVERIFY(graph.contains("ui/window"));
    for (const std::string& folder : graph | std::views::keys)
      QVERIFY2(!reachedFrom(folder, graph).contains(folder), (folder + " is in a cycle.").c_str());
  }

  void documentsKnowNoWorkspaceAndViewsNoOtherView() {
    const Graph graph = includesOfFolders();
    for (const char* document :
         {"ui/timeline", "ui/charts", "ui/report", "ui/export", "ui/handout"})
      QVERIFY2(graph.contains(document) && !reachedFrom(document, graph).contains("ui/workspace"),
               document);
    const std::set<std::string> views{"ui/lessons", "ui/explore", "ui/tuning", "ui/breaking",
                                      "ui/history"};
    for (const std::string& view : views) {
      QVERIFY2(graph.contains(view), view.c_str());
      for (const std::string& folder : reachedFrom(view, graph))
        QVERIFY2(!views.contains(folder), qPrintable(qt(view) + ": " + qt(folder)));
    }
  }

  void aLibraryIncludesOnlyWhatItIsLinkedTo_data() {
    QTest::addColumn<QString>("top");
    QTest::newRow("simulation") << "simulation";
    QTest::newRow("ui") << "ui";
  }

  void aLibraryIncludesOnlyWhatItIsLinkedTo() {
    QFETCH(QString, top);
    const auto reach = reachOfFolders();
    const auto isOfWindow = [](const auto& library) { return library.first.starts_with("ui/"); };
    if (top == "ui" && std::ranges::none_of(reach, isOfWindow))
      QSKIP("This build has no window, so ui has no links. Its cycles are checked all the same.");
    for (const auto& [file, header] : includesIn(top.toStdString())) {
      const std::string folder = folderOf(file);
      QVERIFY2(reach.contains(folder), (folder + " is no library.").c_str());
      if (!header.startsWith("simulation/") && !header.startsWith("strategies/") &&
          !header.startsWith("ui/"))
        continue;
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

  // Not through another header either.
  void theTimelineIsDrawnWithoutAScenario() {
    const Graph graph = includesOfFiles();
    QVERIFY(graph.contains("ui/timeline/scene.cpp"));
    for (const std::string& file : graph | std::views::keys) {
      if (folderOf(file) != "ui/timeline") continue;
      for (const std::string& header : reachedFrom(file, graph))
        QVERIFY2(folderOf(header) != "simulation/scenario",
                 qPrintable(qt(file) + ": " + qt(header)));
    }
  }
};

IDEMSIM_SUITE(LayeringTest)

}  // namespace idemsim::test

#include "layering_test.moc"
