#include "ui/tuning/axis_editor.h"

#include <QCompleter>
#include <algorithm>

#include "simulation/kernel/words.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

AxisEditor::AxisEditor(Workspace& workspace, const TuneState& state,
                       const Setting<std::string>& saved)
    : workspace_(workspace), state_(state), saved_(saved), key_(comboBox(shown(saved.label))) {
  key_->setObjectName(qString(saved.key));
  key_->setMaxVisibleItems(24);
  key_->setEditable(true);
  key_->setInsertPolicy(QComboBox::NoInsert);
  key_->setToolTip(Ui::tr("Type any part of a name to search the settings."));
  key_->completer()->setCompletionMode(QCompleter::PopupCompletion);
  key_->completer()->setFilterMode(Qt::MatchContains);
  // What was typed and not chosen is only a search.
  connect(key_->lineEdit(), &QLineEdit::editingFinished, this, [this] {
    if (key_->findText(key_->currentText()) < 0)
      key_->setEditText(key_->itemText(key_->currentIndex()));
  });
  values_->setObjectName(qString(saved.key) + ".values");
  values_->setAccessibleName(Ui::tr("%1: values").arg(shown(saved.label)));
  QVBoxLayout* layout = column(this);
  layout->setSpacing(3);
  layout->addWidget(key_);
  layout->addWidget(values_);
  connect(key_, &QComboBox::activated, this, &AxisEditor::chooseKey);
  connect(values_, &QLineEdit::editingFinished, this, [this] {
    if (values_->isModified()) commit();
  });
  connect(&workspace, &Workspace::documentChanged, this, &AxisEditor::refresh);
  refresh();
}

void AxisEditor::refresh() {
  const Catalogue& catalogue = workspace_.catalogue();
  const Scenario scenario = state_.subject();
  std::vector<std::string> keys = sweepableKeys(scenario, catalogue);
  // First come the timers in use, and what the user has declared or listed.
  const auto others = std::ranges::stable_partition(keys, [&](const std::string& key) {
    const auto [section, setting, entry, part] = resolveKey(catalogue, key);
    if (!section->ownName.empty() || section->name == kParamTable) return true;
    if (setting == nullptr || (section->optional && !scenario.isOn(section->name))) return false;
    return setting->timer ||
           (setting->type == ValueType::names && scenario.values.isGiven(*setting));
  });
  key_->clear();
  if (&saved_ == &settings::sweep::kAgainst) key_->addItem(Ui::tr("Nothing"), QString());
  for (const std::string& key : keys) {
    if (&key == others.data()) key_->insertSeparator(key_->count());
    key_->addItem(shown(describeKey(catalogue, key)), qString(key));
  }

  const QString spec = qString(scenario[saved_]);
  const QString key = qString(canonicalName(spec.section('=', 0, 0).toStdString()));
  if (!key.isEmpty() && key_->findData(key) < 0) key_->addItem(key, key);
  key_->setCurrentIndex(key.isEmpty() ? 0 : key_->findData(key));
  key_->lineEdit()->setCursorPosition(0);
  values_->setText(spec.section('=', 1));
  values_->setCursorPosition(0);
  values_->setToolTip(plainTip(
      key.endsWith(".steps")
          ? Ui::tr("Put each list of steps in brackets, as in [lock,work,write],[work,lock,write].")
          : Ui::tr("A list such as 1s,5s,30s, or a range such as 1s..10s:5 or 1s..1h:9:log.")));
  values_->setVisible(!key.isEmpty());
}

void AxisEditor::chooseKey() {
  const std::string key = key_->currentData().toString().toStdString();
  const Scenario scenario = state_.subject();
  const bool known = std::ranges::count(sweepableKeys(scenario, workspace_.catalogue()), key) > 0;
  if (known && !scenario[saved_].starts_with(key + "=")) {
    values_->setText(qString(suggestedValues(scenario, workspace_.catalogue(), key)));
  }
  commit();
}

// Values that do not parse are kept too: the view says what is wrong, and nothing typed is lost.
void AxisEditor::commit() {
  Scenario scenario = state_.subject();
  const QString key = key_->currentData().toString();
  if (key.isEmpty()) {
    scenario.values.reset(saved_);
  } else {
    scenario.values.set(saved_, (key + "=" + values_->text()).toStdString());
  }
  workspace_.edit(scenario, Ui::tr("Sweep"));
}

}  // namespace idemsim
