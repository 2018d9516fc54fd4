#include "tests/support/suite.h"

#include <filesystem>
#include <iostream>
#include <map>

namespace idemsim::test {
namespace {

using MakeSuite = std::unique_ptr<QObject> (*)();

std::map<std::string, MakeSuite>& suitesByName() {
  static std::map<std::string, MakeSuite> suites;
  return suites;
}

}  // namespace

bool registerSuite(const char* file, MakeSuite make) {
  const std::filesystem::path path(file);
  const std::string name = (path.parent_path().filename() / path.stem()).generic_string();
  if (!suitesByName().emplace(name.substr(0, name.rfind("_test")), make).second)
    qFatal("%s holds more than one suite", file);
  return true;
}

int runSuites(QStringList arguments) {
  const std::string wanted = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : "";
  if (!wanted.empty() && !suitesByName().contains(wanted)) {
    std::cerr << "There is no suite \"" << wanted << "\". There are:\n";
    for (const auto& [name, make] : suitesByName()) std::cerr << "  " << name << '\n';
    return 2;
  }
  bool failed = false;
  for (const auto& [name, make] : suitesByName()) {
    if (wanted.empty() || name == wanted) failed |= QTest::qExec(make().get(), arguments) != 0;
  }
  return failed ? 1 : 0;
}

}  // namespace idemsim::test
