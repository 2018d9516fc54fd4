#include <QApplication>
#include <QTemporaryDir>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
  // Suites run side by side, and none may touch the settings or history of whoever runs them.
  const QTemporaryDir home;
  for (const char* variable :
       {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
    qputenv(variable, home.path().toLocal8Bit());
  }
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  return idemsim::test::runSuites(QApplication::arguments());
}
