#include "ui/settings/settings_form.h"

#include <QResizeEvent>
#include <QScrollBar>

#include "simulation/scenario/system_checks.h"
#include "ui/common/widgets.h"
#include "ui/settings/list_box.h"
#include "ui/settings/own_part_boxes.h"
#include "ui/settings/step_editor.h"

namespace idemsim {
namespace {

// The consumer and the outbox, which mean nothing without a broker.
bool isBehindBroker(const Section& section) {
  return std::ranges::count(section.settings, &settings::consumer::kWork) > 0 ||
         std::ranges::count(section.settings, &settings::outbox::kPoll) > 0;
}

}  // namespace

SettingsForm::SettingsForm(Workspace& workspace, OpenFolds& folds, QWidget* parent)
    : QScrollArea(parent), workspace_(workspace), folds_(folds) {
  setObjectName("settings");
  setAccessibleName(Ui::tr("Settings"));
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setMinimumWidth(fontMetrics().height() * 20);
  auto* page = new QWidget;
  page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  lines_ = new QVBoxLayout(page);
  lines_->setContentsMargins(8, 6, 6, 8);
  lines_->setSpacing(2);

  addNotes();
  auto* effects = new OwnPartBoxes(workspace, folds, kEffectTables);
  addSteps(*effects);
  for (OwnPartBoxes* boxes : {effects, new OwnPartBoxes(workspace, folds, kLayerTables)}) {
    lines_->addWidget(boxes);
    refreshers_.emplace_back([this, boxes] { boxes->refresh(oversights_); });
  }
  const Catalogue& catalogue = workspace.catalogue().builtIn();
  for (const LayerId layer : catalogue.layers())
    addSection(*catalogue.section(catalogue.defence(layer).table()));
  lines_->addSpacing(4);
  for (const ListKind list : {ListKind::fault, ListKind::incident, ListKind::intent}) {
    auto* box = new ListBox(workspace, folds, list);
    lines_->addWidget(box);
    refreshers_.emplace_back([box] { box->refresh(); });
  }
  lines_->addSpacing(4);
  lines_->addWidget(headingLabel(Ui::tr("Traffic and system")));
  for (const Section& section : catalogue.sections()) {
    const bool isElsewhere = section.list || catalogue.layer(section.name) ||
                             section.name.empty() || section.name == "sweep";
    if (!isElsewhere) addSection(section);
  }
  addSection(*catalogue.section(""));
  lines_->addStretch();
  setWidget(page);

  connect(&workspace, &Workspace::documentChanged, this, &SettingsForm::refresh);
  connect(&workspace, &Workspace::resultsChanged, this, &SettingsForm::refresh);
  refresh();
}

void SettingsForm::addNotes() {
  QLabel* notes = plainLabel();
  setInk(*notes, theme().faint);
  lines_->addWidget(notes);
  refreshers_.emplace_back([this, notes] {
    notes->setText(shownTitle(workspace_.scenario()[settings::kNotes]).simplified().left(400));
    notes->setHidden(notes->text().isEmpty());
  });
}

void SettingsForm::addSteps(OwnPartBoxes& effects) {
  steps_ = new QWidget;
  steps_->installEventFilter(this);
  lines_->addWidget(steps_);
  column(steps_)->setSpacing(2);
  for (const settings::Names* list : {&settings::service::kSteps, &settings::consumer::kSteps}) {
    auto* editor = new StepEditor(
        workspace_.catalogue().builtIn(), *list,
        [this](const Scenario& changed, const QString& what) { workspace_.edit(changed, what); },
        [this, list, &effects] { effects.ask(newEffectDialog(workspace_, *list, window())); });
    steps_->layout()->addWidget(editor);
    refreshers_.emplace_back([this, list, editor] {
      const Scenario& scenario = workspace_.scenario();
      editor->setVisible(list == &settings::service::kSteps ||
                         scenario.isOn(settings::broker::kPart) || !scenario[*list].empty());
      editor->showScenario(scenario);
      QStringList idle;
      for (const Problem& oversight : oversights_) {
        if (isAt(oversight, list->key)) idle << shown(oversight.message);
      }
      editor->remarks().display(problemsAt(workspace_, std::string(list->key)), idle.join('\n'));
    });
  }
}

void SettingsForm::addSection(const Section& section) {
  auto* box = new SectionBox(workspace_, folds_, section);
  lines_->addWidget(box);
  refreshers_.emplace_back([this, box, &section] {
    const Scenario& scenario = workspace_.scenario();
    const auto isGiven = [&](const SettingSpec* each) { return scenario.values.isGiven(*each); };
    box->setVisible(!isBehindBroker(section) || scenario.isOn(settings::broker::kPart) ||
                    std::ranges::any_of(section.settings, isGiven));
    box->refresh(oversights_);
  });
}

void SettingsForm::refresh() {
  oversights_ = oversightsInSystem(workspace_.scenario(), workspace_.catalogue());
  for (const auto& each : refreshers_) each();
}

// Ticking a part adds to the steps above it. The form scrolls by as much, so that the tick stays
// under the pointer.
bool SettingsForm::eventFilter(QObject* watched, QEvent* event) {
  if (watched == steps_ && event->type() == QEvent::Resize) {
    const auto& resize = dynamic_cast<const QResizeEvent&>(*event);
    const auto* tick = qobject_cast<QCheckBox*>(focusWidget());
    if (tick != nullptr && tick->underMouse()) {
      verticalScrollBar()->setValue(verticalScrollBar()->value() + resize.size().height() -
                                    resize.oldSize().height());
    }
  }
  return QScrollArea::eventFilter(watched, event);
}

}  // namespace idemsim
