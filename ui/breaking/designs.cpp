#include "ui/breaking/designs.h"

#include <QDir>

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "ui/common/embedded_text.h"

namespace idemsim {

std::vector<Scenario> builtInDesigns(const Catalogue& catalogue,
                                     const std::vector<std::string>& assignments) {
  std::vector<Scenario> designs;
  for (const QFileInfo& entry : QDir(":/idemsim/designs").entryInfoList(QDir::Files, QDir::Name)) {
    ScenarioFile file =
        parseScenario(embeddedText(entry.filePath()), entry.fileName().toStdString(), catalogue);
    for (const std::string& assignment : assignments)
      applyAssignment(file.scenario, catalogue, assignment);
    requireRunnable(file, catalogue);
    designs.push_back(std::move(file.scenario));
  }
  return designs;
}

}  // namespace idemsim
