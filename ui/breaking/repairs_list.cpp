#include "ui/breaking/repairs_list.h"

#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"

namespace idemsim {
namespace {

QHBoxLayout* taggedLine(const QString& before, Outcome outcome, const QString& after) {
  QLabel* lead = faintLabel(before);
  lead->setWordWrap(false);
  QHBoxLayout* line = row();
  line->setSpacing(6);
  line->addWidget(lead, 0, Qt::AlignTop);
  line->addWidget(outcomeTag(outcome), 0, Qt::AlignTop);
  line->addWidget(faintLabel(after), 1);
  return line;
}

Card* cardOfRepair(SearchState& state, const Repair& repair) {
  auto* card = new Card;
  card->setObjectName(qString(repair.change.name()));
  const QString change = shown(repair.change.label);
  card->setAccessibleName(change);
  QLabel* name = plainLabel(change);
  name->setFont(scaledFont(name->font(), 1, QFont::Bold));
  QPushButton* apply = pushButton(Ui::tr("Apply and compare"), "applyRepair",
                                  [&state, repair] { state.apply(repair); });
  apply->setAccessibleDescription(change);
  QHBoxLayout* head = row();
  head->addWidget(name, 1);
  head->addWidget(apply);
  card->lines().addLayout(head);
  card->lines().addLayout(taggedLine(Ui::tr("The example now ends:"), repair.outcome, {}));
  QLabel* remains = plainLabel(shown(repair.whatRemains()));
  if (repair.otherWay) setInk(*remains, theme().caution);
  card->lines().addWidget(remains);
  if (repair.traffic) card->lines().addWidget(plainLabel(shown(repair.traffic->describe())));
  for (const Finding& harm : repair.newHarms)
    card->lines().addLayout(
        taggedLine(Ui::tr("New harm:"), harm.outcome, Ui::tr("when %1.").arg(shown(harm.cause))));
  return card;
}

}  // namespace

RepairsList::RepairsList(SearchState& state)
    : state_(state), heading_(headingLabel({})), cards_(new CardStack(Ui::tr("Repairs"))) {
  setObjectName("repairs");
  QVBoxLayout* layout = column(this);
  layout->setSpacing(6);
  layout->addWidget(heading_);
  layout->addWidget(new JobBar(state.repairJob(), Ui::tr("Trying changes")));
  layout->addWidget(cards_, 1);
  connect(&state, &SearchState::repairsChanged, this, &RepairsList::refill);
  refill();
}

void RepairsList::refill() {
  cards_->clear();
  const Finding* finding = state_.selected();
  heading_->setText(finding == nullptr
                        ? QString()
                        : Ui::tr("Repairs for “%1”").arg(shown(describe(finding->outcome).label)));
  const std::optional<std::vector<Repair>>& repairs = state_.repairs();
  if (!state_.repairFailure().empty()) {
    QLabel* failure = plainLabel(shown(state_.repairFailure()));
    setInk(*failure, theme().bad);
    cards_->add(failure);
  }
  if (!repairs) return;
  if (const Text limits = limitsOfRepairs(state_.result()->given); !limits.empty())
    cards_->add(faintLabel(shown(limits)));
  for (const Repair& repair : *repairs) cards_->add(cardOfRepair(state_, repair));
  if (repairs->empty()) cards_->add(faintLabel(shown(noRepairFound())));
}

}  // namespace idemsim
