#include "ui/tuning/odds_form.h"

#include <QFormLayout>
#include <QScrollArea>

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/findings/cards.h"
#include "ui/settings/latency_dialog.h"
#include "ui/tuning/goal_editor.h"

namespace idemsim {
namespace {

constexpr std::array kClosenesses{0.2, 0.1, 0.05, 0.02};

// A choice among `values` for one of the state's fields.
template <class Choices, class Spell>
void addStopChooser(QFormLayout& form, const QString& label, const char* name, OddsState& state,
                    typename Choices::value_type& field, const Choices& values,
                    const Spell& spell) {
  QComboBox* box = comboBox(label);
  box->setObjectName(name);
  for (const auto& value : values) box->addItem(qString(spell(value)));
  const auto refresh = [box, &field, values] {
    box->setCurrentIndex(static_cast<int>(std::ranges::find(values, field) - values.begin()));
  };
  QObject::connect(box, &QComboBox::activated, box,
                   [&field, values](int index) { field = values.at(indexOf(index)); });
  QObject::connect(&state, &OddsState::changed, box, refresh);
  refresh();
  form.addRow(label, box);
}

}  // namespace

QWidget* oddsForm(Workspace& workspace, OddsState& state) {
  auto* stops = new QFormLayout;
  addStopChooser(*stops, Ui::tr("Stop when within"), "oddsWithin", state, state.within,
                 kClosenesses, [](double share) { return "±" + formatChance({share}); });
  addStopChooser(*stops, Ui::tr("Or after"), "oddsTime", state, state.time, kOddsTimes,
                 [](Duration time) { return roundedDuration(time); });

  auto* page = new QWidget;
  QVBoxLayout* layout = column(page);
  layout->setContentsMargins(0, 0, 4, 0);
  layout->setSpacing(6);
  layout->addWidget(
      faintLabel(Ui::tr("How often each harm happens under this scenario's own chances and delays, "
                        "down to 1 in a billion.")));
  layout->addLayout(stops);
  layout->addWidget(ownLatencyButton(workspace));
  layout->addWidget(headingLabel(Ui::tr("Goals")));
  layout->addWidget(new GoalEditor(workspace));
  layout->addStretch();

  auto* area = new QScrollArea;
  area->setAccessibleName(Ui::tr("Goals"));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setWidget(page);
  return area;
}

}  // namespace idemsim
