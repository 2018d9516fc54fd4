#include "ui/tuning/goal_editor.h"

#include <QToolButton>
#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/odds/verdict.h"
#include "simulation/scenario/goal_format.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/outline.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// A first bound that suits the unit, for the user to change.
Goal startingGoal(const MetricSpec& metric) {
  if (metric.unit == MetricUnit::share && moreIsBetter(metric.path))
    return {metric.path, 0.999, {}};
  switch (metric.unit) {
    case MetricUnit::count: break;
    case MetricUnit::share: return {metric.path, {}, 0.001};
    case MetricUnit::keys: return {metric.path, {}, 1e6};
    case MetricUnit::bytes: return {metric.path, {}, 1e9};
    case MetricUnit::millis: return {metric.path, {}, 5000};
  }
  return {metric.path, {}, 0};
}

// "1 in 10 million" of a count can only mean its share.
Goal typedGoal(const std::string& metric, const RawTable& bounds, const Workspace& workspace) {
  try {
    return parseGoal(workspace.catalogue(), metric, bounds);
  } catch (const BadInput& asCount) {
    try {
      return parseGoal(workspace.catalogue(),
                       asShare({metric, {}, {}}, workspace.scenario()).metric, bounds);
    } catch (const BadInput&) {
      throw BadInput(asCount.problems().front().message);
    }
  }
}

void showBound(QLineEdit& field, MetricUnit unit, std::optional<double> bound) {
  field.setText(bound ? qString(typedBound(unit, *bound)) : QString());
  field.setCursorPosition(0);
  field.setToolTip(unit == MetricUnit::share
                       ? plainTip(Ui::tr("A share such as 0.1%, 1 in 10 million or 0.1ppm."))
                       : QString());
}

}  // namespace

void addMetricItems(QComboBox& box, const Scenario& scenario, const Catalogue& catalogue) {
  box.setMaxVisibleItems(24);
  const Catalogue& whole = catalogue.of(scenario);
  const Outline outline = outlineOf(scenario, whole);
  for (const MetricSpec& metric : standardMetrics(whole)) {
    const std::vector<std::string> parts = split(metric.path, ".");
    if (parts.size() == 1) continue;
    const std::optional<LayerId> layer =
        parts[0] == "layers" ? whole.layer(parts[1]) : std::nullopt;
    if (layer && layer != whole.codeLayer() && !scenario.isOn(whole.defence(*layer).table()))
      continue;
    if (parts[0].starts_with("effect") && outline.handlerWith(parts[1]) == nullptr) continue;
    box.addItem(shown(metric.label), qString(metric.path));
  }
}

GoalEditor::GoalEditor(Workspace& workspace)
    : workspace_(workspace),
      list_(column()),
      source_(plainLabel()),
      problem_(plainLabel()),
      sensible_(pushButton(Ui::tr("Use these goals"), "sensibleGoals", [this] {
        apply(sensibleGoals(workspace_.scenario(), workspace_.catalogue()));
      })) {
  source_->setObjectName("goalSource");
  setInk(*source_, theme().faint);
  problem_->setObjectName("goalProblem");
  setInk(*problem_, theme().bad);
  QVBoxLayout* layout = column(this);
  layout->addWidget(source_);
  layout->addWidget(sensible_);
  layout->addLayout(list_);
  layout->addWidget(problem_);
  layout->addWidget(pushButton(Ui::tr("Add a goal"), "addGoal", [this] { addGoal(); }));
  connect(&workspace, &Workspace::documentChanged, this, &GoalEditor::refresh);
  refresh();
}

void GoalEditor::refresh() {
  const Scenario& scenario = workspace_.scenario();
  const std::vector<Goal> goals = goalsOf(scenario, workspace_.catalogue());
  problem_->hide();
  tellSource(goals);
  // Rows are kept while their number is, so that the keyboard's focus stays where it is.
  if (rows_.size() != goals.size()) {
    for (QWidget* field : findChildren<QLineEdit*>()) field->blockSignals(true);
    clearLayout(*list_);
    rows_.clear();
    for (std::size_t i = 0; i < goals.size(); ++i) addRow(i);
  }
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const Goal& goal = goals[i];
    const std::optional<MetricSpec> metric = findMetric(workspace_.catalogue(), goal.metric);
    if (!metric) continue;
    QComboBox& box = *rows_[i].metric;
    const QString path = qString(goal.metric);
    box.clear();
    addMetricItems(box, scenario, workspace_.catalogue());
    if (box.findData(path) < 0) box.addItem(shown(metric->label), path);
    box.setCurrentIndex(box.findData(path));
    // Nothing is ever below 0, so that bound would only be in the way.
    showBound(*rows_[i].min, metric->unit, goal.max && goal.min == 0.0 ? std::nullopt : goal.min);
    showBound(*rows_[i].max, metric->unit, goal.max);
  }
}

void GoalEditor::tellSource(const std::vector<Goal>& goals) {
  const Scenario& scenario = workspace_.scenario();
  source_->setVisible(scenario.aims.empty());
  sensible_->setVisible(goals.empty());
  QStringList lines{goals.empty()
                        ? Ui::tr("There are none yet. These are a sensible start:")
                        : Ui::tr("These follow from [expect]. Edits are saved as [goals].")};
  if (goals.empty()) {
    for (const Goal& goal : sensibleGoals(scenario, workspace_.catalogue()))
      lines << "• " + shown(describeGoal(goal, workspace_.catalogue()));
  }
  source_->setText(lines.join('\n'));
}

void GoalEditor::addRow(std::size_t index) {
  const QString name = Ui::tr("Goal %1").arg(index + 1);
  const GoalRow& fields = rows_.emplace_back(GoalRow{comboBox(name), new QLineEdit, new QLineEdit});
  const QString id = QString("goal.%1.").arg(index + 1);
  fields.metric->setObjectName(id + "metric");
  connect(fields.metric, &QComboBox::activated, this, [this, index] { chooseMetric(index); });

  auto* remove = new QToolButton;
  remove->setObjectName(id + "remove");
  remove->setIcon(glyphIcon(Glyph::cross, theme().faint));
  remove->setAutoRaise(true);
  remove->setAccessibleName(Ui::tr("Remove goal %1").arg(index + 1));
  remove->setToolTip(remove->accessibleName());
  connect(remove, &QToolButton::clicked, this, [this, index] { removeGoal(index); });

  auto* box = new QWidget;
  auto* grid = new QGridLayout(box);
  grid->setContentsMargins(0, 0, 0, 2);
  grid->setSpacing(3);
  grid->addWidget(fields.metric, 0, 0, 1, 4);
  grid->addWidget(remove, 0, 4);
  const auto addBound = [&](QLineEdit* field, const char* side, const QString& label, int place) {
    field->setObjectName(id + side);
    field->setAccessibleName(Ui::tr("%1: %2").arg(name, label));
    grid->addWidget(new QLabel(label), 1, place);
    grid->addWidget(field, 1, place + 1, 1, place == 0 ? 1 : 2);
    connect(field, &QLineEdit::editingFinished, this, [this, field, index] {
      if (field->isModified()) commitBounds(index);
    });
  };
  addBound(fields.min, "min", Ui::tr("at least"), 0);
  addBound(fields.max, "max", Ui::tr("at most"), 2);
  grid->setColumnStretch(1, 2);
  grid->setColumnStretch(3, 3);
  list_->addWidget(box);
}

void GoalEditor::addGoal() {
  std::vector<Goal> goals = goalsOf(workspace_.scenario(), workspace_.catalogue());
  std::vector<std::string> paths{"shares.duplicated", "shares.blocked", "answer_ms.p99",
                                 "cache.steady_bytes", "shares.lost"};
  std::ranges::copy(allMetricPaths(workspace_.catalogue()), std::back_inserter(paths));
  for (const std::string& path : paths) {
    const std::optional<MetricSpec> metric = findMetric(workspace_.catalogue(), path);
    if (!metric || path == "intents" || std::ranges::count(goals, path, &Goal::metric) > 0)
      continue;
    goals.push_back(startingGoal(*metric));
    return apply(goals);
  }
}

void GoalEditor::removeGoal(std::size_t index) {
  std::vector<Goal> goals = goalsOf(workspace_.scenario(), workspace_.catalogue());
  goals.erase(goals.begin() + static_cast<std::ptrdiff_t>(index));
  if (goals.empty() && workspace_.scenario().aims.empty())
    return complain(
        Text::tr("With no goals, [expect] is used. Change this one, or add another first."));
  apply(goals);
}

void GoalEditor::chooseMetric(std::size_t index) {
  std::vector<Goal> goals = goalsOf(workspace_.scenario(), workspace_.catalogue());
  const std::string path = rows_[index].metric->currentData().toString().toStdString();
  const std::optional<MetricSpec> metric = findMetric(workspace_.catalogue(), path);
  if (!metric || path == goals[index].metric) return;
  if (std::ranges::count(goals, path, &Goal::metric) > 0) {
    refresh();
    return complain(Text::tr("%1 has a goal already.").arg(metric->label));
  }
  goals[index] = startingGoal(*metric);
  apply(goals);
}

void GoalEditor::commitBounds(std::size_t index) {
  std::vector<Goal> goals = goalsOf(workspace_.scenario(), workspace_.catalogue());
  RawTable bounds;
  for (const auto& [side, field] :
       {std::pair{"min", rows_[index].min}, {"max", rows_[index].max}}) {
    const QString typed = field->text().trimmed();
    if (!typed.isEmpty()) bounds.emplace_back(side, typed.toStdString());
  }
  if (bounds.empty()) return complain(Text::tr("A goal needs at least one bound."));
  try {
    goals[index] = typedGoal(goals[index].metric, bounds, workspace_);
    if (std::ranges::count(goals, goals[index].metric, &Goal::metric) > 1)
      return complain(Text::tr("That share has a goal already."));
    apply(goals);
  } catch (const BadInput&) {
    complain(messageOfCurrentException());
  }
}

void GoalEditor::apply(const std::vector<Goal>& goals) {
  problem_->hide();
  Scenario scenario = workspace_.scenario();
  scenario.aims = goals;
  workspace_.edit(scenario, Ui::tr("Goal"));
}

void GoalEditor::complain(const Text& message) {
  problem_->setText(shown(message));
  problem_->show();
}

}  // namespace idemsim
