#include "ui/report/finding_explanation.h"

#include "simulation/replay/replay.h"
#include "simulation/story/story.h"
#include "ui/common/job.h"

namespace idemsim {

Text explanationOf(const Finding& finding, const Catalogue& catalogue) {
  try {
    return tellStory(replayIntent(finding.scenario, catalogue, finding.intent)).why;
  } catch (const std::exception&) {
    return Text::tr("Intent %1 cannot be shown: %2")
        .arg(indexOf(finding.intent))
        .arg(messageOfCurrentException());
  }
}

}  // namespace idemsim
