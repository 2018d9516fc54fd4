#include "ui/breaking/findings_list.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"
#include "ui/report/finding_explanation.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

Card* cardOfFinding(Workspace& workspace, SearchState& state, const Finding& finding) {
  const auto isSelected = [&state, outcome = finding.outcome] {
    return state.selected() != nullptr && state.selected()->outcome == outcome;
  };
  const auto select = [&state, isSelected, outcome = finding.outcome] {
    if (!isSelected() || !state.repairs()) state.select(outcome);
  };
  auto* card = new Card(select);
  card->setObjectName(qString(describe(finding.outcome).name));
  const QString title = shown(finding.title());
  card->setAccessibleName(title);

  QPushButton* open = pushButton(Ui::tr("Show on timeline"), "openFinding",
                                 [&workspace, finding] { openFinding(workspace, finding); });
  open->setAccessibleDescription(title);
  QPushButton* repairs = pushButton(Ui::tr("Repairs"), "showRepairs", select);
  repairs->setAccessibleDescription(title);
  QLabel* size = faintLabel(shown(finding.size()));
  size->setWordWrap(false);
  QHBoxLayout* head = row();
  head->setSpacing(8);
  head->addWidget(outcomeTag(finding.outcome, QFont::Bold));
  head->addWidget(size, 1);
  head->addWidget(open);
  head->addWidget(repairs);
  card->lines().addLayout(head);
  card->lines().addWidget(plainLabel(shown(finding.condition())));
  card->lines().addWidget(faintLabel(shown(explanationOf(finding, workspace.catalogue()))));

  card->setChosen(isSelected());
  QObject::connect(&state, &SearchState::repairsChanged, card,
                   [card, isSelected] { card->setChosen(isSelected()); });
  return card;
}

}  // namespace

FindingsList::FindingsList(Workspace& workspace, SearchState& state)
    : CardStack(Ui::tr("Harms found")), workspace_(workspace), state_(state) {
  setObjectName("findings");
  connect(&state, &SearchState::resultChanged, this, &FindingsList::refill);
  refill();
}

void FindingsList::refill() {
  clear();
  const auto result = state_.result();
  if (result == nullptr) return;
  for (const Finding& finding : result->found) add(cardOfFinding(workspace_, state_, finding));
  if (result->found.empty()) {
    add(
        faintLabel(Ui::tr("None. That is no proof: more faults, other timings, or something that "
                          "is not modelled may still break this design.")));
  }
}

}  // namespace idemsim
