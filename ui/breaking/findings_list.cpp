#include "ui/breaking/findings_list.h"

#include "simulation/odds/quick_odds.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"
#include "ui/report/finding_explanation.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

QWidget* listOfWays(Workspace& workspace, std::span<const Finding> ways) {
  auto* list = new QWidget;
  QVBoxLayout* lines = column(list);
  for (const Finding& way : ways) {
    const QString summary = shown(way.summary());
    QPushButton* open = pushButton(Ui::tr("Show on timeline"), "openWay",
                                   [&workspace, way] { openFinding(workspace, way); });
    open->setAccessibleDescription(summary);
    QHBoxLayout* line = row();
    line->addWidget(plainLabel(summary), 1);
    line->addWidget(open, 0, Qt::AlignTop);
    lines->addLayout(line);
  }
  return list;
}

// There may be hundreds, so they are made when they are first asked for.
QPushButton* otherWaysButton(Workspace& workspace, Card& card,
                             const std::shared_ptr<const SearchResult>& result, Outcome harm) {
  const std::span<const Finding> others = result->waysTo(harm).subspan(1);
  auto* button = new QPushButton(shown(Text::tr("Other ways (%1)").arg(others.size())));
  button->setObjectName("otherWays");
  button->setCheckable(true);
  QObject::connect(button, &QPushButton::toggled, &card,
                   [&workspace, &card, result, others,
                    list = static_cast<QWidget*>(nullptr)](bool open) mutable {
                     if (list == nullptr)
                       card.lines().addWidget(list = listOfWays(workspace, others));
                     list->setVisible(open);
                   });
  return button;
}

QLabel* oddsOfHarm(SearchState& state, Outcome harm, Card& card) {
  QLabel* label = plainLabel();
  label->setParent(&card);
  label->setObjectName("findingOdds");
  setInk(*label, theme().accent);
  const auto refresh = [label, &state, harm] {
    const std::optional<Odds>& odds = state.odds();
    label->setText(odds ? shown(describeOddsOf(harm, *odds)) : QString());
    label->setVisible(odds.has_value());
  };
  QObject::connect(&state.oddsJob(), &Job::changed, label, refresh);
  refresh();
  return label;
}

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
  card->lines().addWidget(oddsOfHarm(state, finding.outcome, *card));
  card->lines().addWidget(faintLabel(shown(explanationOf(finding, workspace.catalogue()))));
  if (state.result()->waysTo(finding.outcome).size() > 1) {
    card->lines().addWidget(otherWaysButton(workspace, *card, state.result(), finding.outcome), 0,
                            Qt::AlignLeft);
  }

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
