#include "ui/breaking/search_bounds.h"

#include <QMenu>
#include <QSpinBox>
#include <bit>

#include "simulation/kernel/quantities.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"

namespace idemsim {
namespace {

void addCaptioned(QHBoxLayout& line, const QString& label, const char* name, QWidget* field) {
  field->setObjectName(name);
  field->setAccessibleName(label);
  auto* caption = new QLabel(label);
  caption->setBuddy(field);
  line.addWidget(caption);
  line.addWidget(field);
  line.addSpacing(8);
}

QSpinBox* boundField(std::int64_t value, int most) {
  auto* field = new QSpinBox;
  field->setRange(1, most);
  field->setValue(static_cast<int>(value));
  field->setGroupSeparatorShown(true);
  ignoreWheel(*field);
  return field;
}

QComboBox* horizonField(SearchState& state) {
  static constexpr std::array kHorizons{Duration::forever(), 1_min, 10_min, 1_h};
  auto* field = new QComboBox;
  ignoreWheel(*field);
  for (const Duration horizon : kHorizons) {
    field->addItem(horizon == Duration::forever() ? Ui::tr("Any")
                                                  : qString(roundedDuration(horizon)));
    if (horizon == state.horizon) field->setCurrentIndex(field->count() - 1);
  }
  QObject::connect(field, &QComboBox::currentIndexChanged, field,
                   [&state](int index) { state.horizon = kHorizons.at(indexOf(index)); });
  return field;
}

// With none ticked, all are tried.
QPushButton* kindsField(SearchState& state) {
  auto* button = new QPushButton;
  auto* menu = new QMenu(button);
  menu->setToolTipsVisible(true);
  button->setMenu(menu);
  const auto tell = [button, &state] {
    button->setText(state.kinds.empty()
                        ? Ui::tr("Any")
                        : Ui::tr("%1 chosen").arg(std::popcount(state.kinds.bits())));
  };
  for (const DisturbanceKind kind : std::span(kDisturbanceKinds).subspan(1)) {
    QAction* action = menu->addAction(shown(describe(kind).label));
    action->setToolTip(plainTip(shown(describe(kind).meaning)));
    action->setCheckable(true);
    action->setChecked(state.kinds.contains(kind));
    QObject::connect(action, &QAction::toggled, button, [&state, kind, tell](bool chosen) {
      chosen ? state.kinds.insert(kind) : state.kinds.erase(kind);
      tell();
    });
  }
  tell();
  return button;
}

}  // namespace

void addSearchBounds(QHBoxLayout& line, SearchState& state) {
  QSpinBox* faults = boundField(state.faults, kMostFaults);
  faults->setToolTip(plainTip(Ui::tr("Each further fault takes some hundred times as many runs.")));
  QObject::connect(faults, &QSpinBox::valueChanged, faults,
                   [&state](int value) { state.faults = value; });
  addCaptioned(line, Ui::tr("Most faults"), "faults", faults);
  QSpinBox* runs = boundField(state.maxRuns, kMostRuns);
  runs->setStepType(QSpinBox::AdaptiveDecimalStepType);
  QObject::connect(runs, &QSpinBox::valueChanged, runs,
                   [&state](int value) { state.maxRuns = value; });
  addCaptioned(line, Ui::tr("Most runs"), "maxRuns", runs);
  addCaptioned(line, Ui::tr("Longest wait"), "horizon", horizonField(state));
  addCaptioned(line, Ui::tr("Kinds of fault"), "kinds", kindsField(state));
}

}  // namespace idemsim
