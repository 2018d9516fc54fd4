#include "ui/designer/settings_form.h"

#include <QToolButton>

#include "simulation/scenario/settings.h"
#include "simulation/scenario/system_checks.h"
#include "ui/common/widgets.h"
#include "ui/designer/part_actions.h"

namespace idemsim {

SettingsForm::SettingsForm(Workspace& workspace, PartSelection& selection, OpenFolds& folds,
                           QWidget* parent)
    : QScrollArea(parent),
      workspace_(workspace),
      selection_(selection),
      folds_(folds),
      notes_(plainLabel()),
      stepRemarks_(new Remarks("steps")),
      lines_(column()) {
  setObjectName("settings");
  setAccessibleName(Ui::tr("Settings"));
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setMinimumWidth(fontMetrics().height() * (workspace.presenting() ? 16 : 20));
  auto* page = new QWidget;
  page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setInk(*notes_, theme().faint);
  lines_->setSpacing(3);
  auto* all = new QVBoxLayout(page);
  all->setContentsMargins(8, 4, 6, 8);
  all->addLayout(makeHeading());
  all->addWidget(notes_);
  all->addWidget(stepRemarks_);
  all->addLayout(lines_);
  all->addStretch();
  setWidget(page);
  for (const ListKind list : {ListKind::fault, ListKind::incident, ListKind::intent})
    lists_.emplace_back(new ListBox(workspace, folds, list, page))->hide();

  connect(&workspace, &Workspace::documentChanged, this, &SettingsForm::refresh);
  connect(&workspace, &Workspace::resultsChanged, this, &SettingsForm::refresh);
  connect(&selection, &PartSelection::changed, this, &SettingsForm::followSelection);
  connect(&selection, &PartSelection::entered, this,
          [this] { chooser_->setFocus(Qt::TabFocusReason); });
  refresh();
}

QLayout* SettingsForm::makeHeading() {
  chooser_ = comboBox(Ui::tr("Whose settings are shown"));
  chooser_->setObjectName("part");
  chooser_->setMaxVisibleItems(24);
  chooser_->setFont(scaledFont(font(), 1, QFont::Bold));
  connect(chooser_, &QComboBox::activated, this, [this](int index) {
    selection_.select(index == 0 ? std::nullopt
                                 : std::optional(choices_[static_cast<std::size_t>(index - 1)]));
  });
  add_ = addButton(Ui::tr("Map"), "add_part");
  add_->setToolTip(Ui::tr("Add a defence, a step or a part (Insert)"));
  connect(add_, &QToolButton::clicked, this, [this] {
    additionMenu(workspace_, selection_, this)->popup(add_->mapToGlobal(add_->rect().bottomLeft()));
  });
  remove_ = iconButton(Ui::tr("Remove this part (Delete)"), "remove_part",
                       glyphIcon(Glyph::cross, theme().faint));
  connect(remove_, &QToolButton::clicked, this,
          [this] { removePart(workspace_, PartId(*selection_.part())); });
  QHBoxLayout* line = row();
  line->setSpacing(2);
  line->addWidget(chooser_, 1);
  line->addWidget(remove_);
  line->addWidget(add_);
  return line;
}

void SettingsForm::followSelection() {
  const SystemMap map = systemMapOf(workspace_.scenario(), workspace_.catalogue());
  const MapPart* part = selection_.part() ? map.part(*selection_.part()) : nullptr;
  if (part != nullptr && !part->tables.empty() && part->tables.front() != kParamTable)
    folds_.names.insert(part->tables.front());
  refresh();
}

void SettingsForm::refreshChooser(const SystemMap& map) {
  QStringList titles{Ui::tr("Whole scenario")};
  choices_.clear();
  const auto offer = [&](const MapPart& part, const QString& title) {
    choices_.push_back(part.id);
    titles << title;
  };
  for (const Station& station : map.stations)
    offer(station, (station.id.kind >= PartKind::layer ? "   " : "") + station.title);
  for (const auto& [id, store] : map.stores) {
    // An outside effect's settings are those of its step.
    if (id <= StoreId::memory) offer(store, store.title);
  }
  if (chooser_->property("titles").toStringList() != titles) {
    chooser_->setProperty("titles", titles);
    chooser_->clear();
    chooser_->addItems(titles);
  }
  const auto chosen = std::ranges::find_if(choices_, [&](const PartId& each) {
    const std::optional<PartId>& part = selection_.part();
    return part && (each == *part || (part->kind == PartKind::store && each.name == part->name));
  });
  chooser_->setCurrentIndex(
      chosen == choices_.end() ? 0 : static_cast<int>(chosen - choices_.begin()) + 1);
}

void SettingsForm::refreshName(const MapPart* part) {
  const std::string key = part != nullptr ? std::string(kNamesTable) + '.' + part->id.name : "";
  if (name_ != nullptr && name_->key() != key) {
    std::erase(arranged_, name_);
    name_->hide();
    std::exchange(name_, nullptr)->deleteLater();
  }
  if (part == nullptr || workspace_.catalogue().setting(key) == nullptr || workspace_.presenting())
    return;
  if (name_ == nullptr) {
    name_ = new SettingField(
        workspace_.catalogue(), key,
        [this](const std::string& changed, const std::string& typed) {
          // A field also submits as it goes, which may be because its part has gone.
          if (workspace_.catalogue().setting(changed) != nullptr) workspace_.set(changed, typed);
        },
        SettingField::Naming::with_section, widget());
  }
  name_->showScenario(workspace_.scenario());
}

QWidget* SettingsForm::boxOf(std::string_view table) {
  const Section& section = *workspace_.catalogue().section(table);
  SectionBox*& box = boxes_[{std::string(table), std::string(section.kind)}];
  if (box == nullptr) box = new SectionBox(workspace_, folds_, section, widget());
  box->refresh(oversights_);
  return box;
}

std::vector<QWidget*> SettingsForm::boxesOf(const MapPart& part) {
  std::vector<QWidget*> wanted;
  for (const std::string& table : part.tables) wanted.push_back(boxOf(table));
  if (name_ != nullptr) wanted.push_back(name_);
  return wanted;
}

std::vector<QWidget*> SettingsForm::boxesOfScenario() {
  const Catalogue& catalogue = workspace_.catalogue();
  const Document& document = workspace_.document();
  std::vector<QWidget*> wanted;
  const auto add = [&](std::string_view table) {
    if (QWidget* box = boxOf(table); std::ranges::count(wanted, box) == 0) wanted.push_back(box);
  };
  if (catalogue.section(kParamTable) != nullptr) add(kParamTable);
  for (const LayerId layer : catalogue.layers()) {
    const DefenceSpec& spec = catalogue.defence(layer);
    if (spec.isCode ||
        (!document.scenario.isOn(spec.table()) && document.saved.isOn(spec.table()) &&
         isBeyondCode(document.scenario, catalogue, layer)))
      continue;
    // One that has just been switched off stays, to be switched on again.
    if (document.scenario.isOn(spec.table()) || document.saved.isOn(spec.table()) ||
        spec.copyOf != nullptr)
      add(spec.table());
  }
  for (const Section& section : catalogue.sections()) {
    if (section.list || section.name == settings::sweep::kSection) continue;
    const auto isHere = [&](const Problem& each) {
      return isAt(each, section.name) && !each.key.ends_with(".steps") &&
             !each.key.ends_with(".code");
    };
    if (std::ranges::any_of(workspace_.problems(), isHere) ||
        std::ranges::any_of(oversights_, isHere))
      add(section.name);
  }
  for (ListBox* list : lists_) {
    list->refresh();
    wanted.push_back(list);
  }
  for (const char* table : {"traffic", "names", "limits", ""}) {
    if (!workspace_.presenting()) add(table);
  }
  return wanted;
}

void SettingsForm::arrange(const std::vector<QWidget*>& wanted) {
  if (wanted == arranged_) return;
  for (QWidget* each : std::exchange(arranged_, wanted)) {
    lines_->removeWidget(each);
    if (std::ranges::count(wanted, each) == 0) each->hide();
  }
  QWidget* last = add_;
  for (QWidget* each : wanted) {
    lines_->addWidget(each);
    each->show();
    last = chainTabOrder(last, *each);
  }
}

void SettingsForm::refresh() {
  const Scenario& scenario = workspace_.scenario();
  const SystemMap map = systemMapOf(scenario, workspace_.catalogue());
  const MapPart* part = selection_.part() ? map.part(*selection_.part()) : nullptr;
  if (part == nullptr && selection_.part()) return selection_.select(std::nullopt);
  oversights_ = oversightsInSystem(scenario, workspace_.catalogue());
  refreshChooser(map);
  refreshName(part);
  remove_->setVisible(part != nullptr && canRemove(workspace_, part->id));
  const bool hasNotes = part == nullptr && !workspace_.presenting();
  notes_->setText(hasNotes ? shownTitle(scenario[settings::kNotes]).simplified().left(400)
                           : QString());
  notes_->setHidden(notes_->text().isEmpty());
  QStringList idle;
  for (const Problem& oversight : oversights_) {
    if (oversight.key.ends_with(".steps")) idle << shown(oversight.message);
  }
  stepRemarks_->display({}, idle.join('\n'));
  arrange(part != nullptr ? boxesOf(*part) : boxesOfScenario());
}

}  // namespace idemsim
