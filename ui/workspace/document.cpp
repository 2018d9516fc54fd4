#include "ui/workspace/document.h"

#include <QDir>
#include <QFileInfo>

#include "simulation/scenario/files.h"
#include "simulation/scenario/rewrite.h"
#include "simulation/scenario/settings.h"
#include "ui/common/embedded_text.h"
#include "ui/common/words.h"

namespace idemsim {

QString pathBeside(const QString& path, const QString& tag) {
  if (path.isEmpty()) return tag + ".toml";
  const QFileInfo file(path);
  return file.dir().filePath(file.completeBaseName() + '-' + tag + ".toml");
}

Document Document::read(const QString& path, const Catalogue& catalogue) {
  const bool builtIn = path.startsWith(":/");
  const ScenarioFile file =
      parseScenario(builtIn ? embeddedText(path) : readTextFile(pathOf(path)), path.toStdString(),
                    catalogue, builtIn ? CodeFiles() : filesBeside(pathOf(path)));
  return {file.scenario,
          file.scenario,
          file.text,
          builtIn ? QString() : QFileInfo(path).absoluteFilePath(),
          {}};
}

Document Document::untitled(const Scenario& scenario) { return {scenario, scenario, {}, {}, {}}; }

std::string Document::text(const Catalogue& catalogue) const {
  return rewriteScenario(savedText, scenario, catalogue);
}

QString Document::title() const {
  const QString given = shownTitle(scenario[settings::kTitle]).simplified();
  if (!given.isEmpty()) return given;
  return path.isEmpty() ? Ui::tr("Untitled") : QFileInfo(path).fileName();
}

}  // namespace idemsim
