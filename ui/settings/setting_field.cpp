#include "ui/settings/setting_field.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTimer>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/settings/delay_editor.h"

namespace idemsim {
namespace {

constexpr int kTypingPauseMillis = 500;

// Round values, about evenly spaced in their logarithms.
constexpr std::array kSliderStops{1_ms,   2_ms,   5_ms,  10_ms, 20_ms,  50_ms,  100_ms, 200_ms,
                                  300_ms, 500_ms, 1_s,   2_s,   3_s,    5_s,    10_s,   20_s,
                                  30_s,   1_min,  2_min, 5_min, 10_min, 30_min, 1_h,    2_h,
                                  6_h,    12_h,   24_h,  72_h,  168_h};

void offerChoices(QComboBox& box, const std::vector<Choice>& choices) {
  box.clear();
  for (const Choice& choice : choices) box.addItem(shown(choice.label), qString(choice.name));
  box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + box.fontMetrics().height() * 2);
}

}  // namespace

SettingField::SettingField(const Catalogue& catalogue, std::string key, Apply apply, Naming naming,
                           QWidget* parent)
    : QWidget(parent),
      catalogue_(&catalogue),
      key_(std::move(key)),
      address_(resolveKey(catalogue, key_)),
      apply_(std::move(apply)),
      label_(plainLabel()),
      problem_(plainLabel()) {
  const QString fullName = shown(describeKey(catalogue, key_));
  // An entry's number means nothing away from its list.
  const bool withSection = naming == Naming::with_section && !address_.section->list;
  label_->setText(withSection || address_.setting == nullptr ? fullName : shown(setting().label));
  const QString help = shown(address_.setting != nullptr ? setting().help : address_.section->help);
  setToolTip(plainTip(help + "\n" + qString(key_)));
  QWidget* editor = makeEditor();
  editor->setObjectName(qString(key_));
  editor->setAccessibleName(fullName);
  editor->setAccessibleDescription(help);
  label_->setBuddy(editor);
  setFocusProxy(editor);
  problem_->setObjectName(qString(key_) + ":problem");
  setInk(*problem_, theme().bad);

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setHorizontalSpacing(4);
  grid->setVerticalSpacing(0);
  if (naming == Naming::short_label) label_->setFixedWidth(fontMetrics().height() * 21 / 4);
  label_->setWordWrap(naming == Naming::short_label);
  grid->addWidget(label_, 0, 0);
  grid->addWidget(editor, 0, 1);
  grid->setColumnStretch(1, 1);
  if (setting().timer) {
    editor->setFixedWidth(fontMetrics().height() * 4);
    grid->addWidget(makeSlider(), 0, 2);
    grid->setColumnStretch(1, 0);
    grid->setColumnStretch(2, 1);
  }
  grid->addWidget(problem_, 1, 0, 1, -1);
  problem_->hide();
}

std::vector<Choice> SettingField::partChoices() const {
  std::vector<Choice> parts;
  const auto add = [&](std::string_view key, const Text& label) {
    const Text name = Text::verbatim(key);
    parts.push_back(
        {key, shown(label) != shown(name) ? Text::tr("%1 (%2)").arg(label).arg(name) : name});
  };
  if (address_.setting == &settings::fault::kPoint) {
    for (const PointSpec& point : catalogue_->points()) add(point.name, point.label);
  } else {
    for (const EffectSpec& effect : catalogue_->effects()) add(effect.name, effect.label);
  }
  return parts;
}

QWidget* SettingField::makeEditor() {
  if (address_.setting == &settings::fault::kPoint || setting().type == ValueType::name)
    return parts_ = makeChoice(partChoices());
  if (address_.setting == &settings::kNotes) return makeNotes();
  if (setting().type == ValueType::flag) return makeFlag();
  if (setting().type == ValueType::choice) return makeChoice(setting().choices);
  if (setting().type == ValueType::choices) return makeChoices();
  if (setting().type != ValueType::delay) return makeLine();
  auto* editor =
      new DelayEditor(label_->text(), [this](const std::string& typed) { submit(typed); });
  displays_.emplace_back(
      [editor](const Value& value) { editor->showDelay(std::get<Delay>(value)); });
  return editor;
}

QWidget* SettingField::makeFlag() {
  auto* box = new QCheckBox;
  connect(box, &QCheckBox::clicked, this, [this](bool on) { submit(on ? "true" : "false"); });
  displays_.emplace_back([box](const Value& value) { box->setChecked(std::get<bool>(value)); });
  return box;
}

QComboBox* SettingField::makeChoice(const std::vector<Choice>& choices) {
  QComboBox* box = comboBox({});
  offerChoices(*box, choices);
  connect(box, &QComboBox::activated, this,
          [this, box] { submit(box->currentData().toString().toStdString()); });
  displays_.emplace_back([box](const Value& value) {
    const QString name = qString(std::get<std::string>(value));
    box->setPlaceholderText(name);  // It may name a part that is gone.
    box->setCurrentIndex(box->findData(name));
  });
  return box;
}

QWidget* SettingField::makeChoices() {
  auto* group = new QWidget;
  auto* grid = new QGridLayout(group);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setSpacing(0);
  for (const Choice& choice : setting().choices) {
    auto* box = new QCheckBox(shown(choice.label));
    box->setObjectName(qString(choice.name));
    grid->addWidget(box, grid->count() / 2, grid->count() % 2);
    connect(box, &QCheckBox::clicked, this, [this, group] {
      QStringList names;
      for (const QCheckBox* each : group->findChildren<QCheckBox*>()) {
        if (each->isChecked()) names << each->objectName();
      }
      submit("[" + names.join(',').toStdString() + "]");
    });
    displays_.emplace_back([box, name = choice.name](const Value& value) {
      box->setChecked(std::ranges::count(std::get<std::vector<std::string>>(value), name) > 0);
    });
  }
  return group;
}

QWidget* SettingField::makeLine() {
  auto* line = new QLineEdit;
  line->setMinimumWidth(fontMetrics().height() * 3);
  if (setting().type == ValueType::names) line->setPlaceholderText(Ui::tr("as usual"));
  auto* pause = new QTimer(line);
  pause->setSingleShot(true);
  const auto parsed = [this, line]() -> std::optional<Value> {
    try {
      return parseValue(setting(), line->text().toStdString());
    } catch (const BadInput&) {
      return std::nullopt;
    }
  };
  // What is half typed is no error yet; what is valid runs without waiting for Enter.
  connect(line, &QLineEdit::textEdited, pause, [pause] { pause->start(kTypingPauseMillis); });
  connect(pause, &QTimer::timeout, this, [=, this] {
    if (parsed()) submit(line->text().toStdString());
  });
  connect(line, &QLineEdit::editingFinished, this, [=, this] {
    pause->stop();
    if (line->isModified()) submit(line->text().toStdString());
  });
  displays_.emplace_back([=, this](const Value& value) {
    if (line->isModified() && parsed() == value) return;
    line->setText(qString(formatValue(setting(), value)));
    line->setCursorPosition(0);
  });
  return line;
}

QWidget* SettingField::makeNotes() {
  auto* notes = new QPlainTextEdit;
  notes->setTabChangesFocus(true);
  notes->setFixedHeight(fontMetrics().height() * 7);
  connect(notes, &QPlainTextEdit::textChanged, this,
          [=, this] { submit(notes->toPlainText().toStdString()); });
  displays_.emplace_back([notes](const Value& value) {
    const QSignalBlocker quiet(notes);
    const QString text = qString(std::get<std::string>(value));
    if (notes->toPlainText() != text) notes->setPlainText(text);
  });
  return notes;
}

QWidget* SettingField::makeSlider() {
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setObjectName(qString(key_) + ":slider");
  slider->setAccessibleName(label_->text());
  slider->setRange(0, kSliderStops.size() - 1);
  slider->setPageStep(3);
  slider->setMinimumWidth(fontMetrics().height() * 4);
  ignoreWheel(*slider);
  connect(slider, &QSlider::valueChanged, this, [this](int stop) {
    submit(formatDuration(kSliderStops.at(static_cast<std::size_t>(stop))));
  });
  displays_.emplace_back([slider](const Value& value) {
    const QSignalBlocker quiet(slider);
    const auto* duration = std::get_if<Duration>(&value);
    slider->setValue(
        static_cast<int>(std::ranges::lower_bound(
                             kSliderStops, duration != nullptr ? *duration : Duration::forever()) -
                         kSliderStops.begin()));
  });
  return slider;
}

void SettingField::submit(const std::string& typed) {
  showProblem({});
  try {
    apply_(key_, typed);
  } catch (const BadInput& bad) {
    showProblem(shown(bad.problems().front().message));
  }
}

void SettingField::showProblem(const QString& message) {
  problem_->setText(message);
  problem_->setVisible(!message.isEmpty());
}

void SettingField::showScenario(const Scenario& scenario) {
  const std::optional<ListKind> list = address_.section->list;
  if (list && address_.entry >= scenario.lists[*list].size()) return;
  const Fields& fields = list ? scenario.lists[*list][address_.entry] : scenario.values;
  const Value value = address_.setting != nullptr ? fields.valueOf(setting())
                                                  : Value(scenario.isOn(address_.section->name));
  const bool changed = address_.setting != nullptr && !fields.isDefault(setting());
  if (label_->font().bold() != changed)
    label_->setFont(scaledFont(font(), 1, changed ? QFont::Bold : QFont::Normal));
  if (parts_ != nullptr && catalogue_ != &catalogue_->of(scenario)) {
    catalogue_ = &catalogue_->of(scenario);
    offerChoices(*parts_, partChoices());
    shown_.reset();
  }
  // A change elsewhere leaves what is being typed here, and its error, alone.
  if (std::exchange(shown_, value) == value) return;
  showProblem({});
  for (const auto& display : displays_) display(value);
}

}  // namespace idemsim
