#include "ui/designer/part_actions.h"

#include "ui/common/words.h"
#include "ui/designer/map_edits.h"
#include "ui/settings/own_part_dialog.h"

namespace idemsim {
namespace {

// Of those with this name, the one that was not there before.
void selectAdded(const std::string& name, const SystemMap& before, const Workspace& workspace,
                 PartSelection& selection) {
  for (const Station& station : systemMapOf(workspace.scenario(), workspace.catalogue()).stations) {
    if (station.id.name == name && !before.find(station.id)) return selection.select(station.id);
  }
}

void askForPart(OwnPartDialog* dialog, Workspace& workspace, PartSelection& selection) {
  const auto name = std::make_shared<std::string>();
  dialog->onAdding = [name](const std::string& table) {
    *name = table.substr(table.find('.') + 1);
  };
  QObject::connect(dialog, &QDialog::accepted, &selection, [name, &workspace, &selection] {
    selectAdded(*name, {}, workspace, selection);
  });
  dialog->open();
}

std::optional<Scenario> afterRemoving(const Workspace& workspace, const PartId& part,
                                      QString& title) {
  const SystemMap map = systemMapOf(workspace.scenario(), workspace.catalogue());
  const std::optional<std::size_t> index = map.find(part);
  if (!index) return std::nullopt;
  title = map.stations[*index].title;
  return withoutPart(workspace.scenario(), workspace.catalogue(), map.stations[*index]);
}

}  // namespace

QMenu* additionMenu(Workspace& workspace, PartSelection& selection, QWidget* parent) {
  using Group = Addition::Group;
  auto* menu = new QMenu(parent);
  menu->setObjectName("additions");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const std::vector<Addition> additions = additionsTo(workspace.scenario(), workspace.catalogue());
  const SystemMap before = systemMapOf(workspace.scenario(), workspace.catalogue());
  const auto fill = [&](QMenu& into, Group group, const QString& prefix) {
    into.setToolTipsVisible(true);
    for (const Addition& addition : additions) {
      if (addition.group != group) continue;
      QAction* action =
          into.addAction(QString(addition.label).replace('&', "&&"), &workspace,
                         [addition, before, &workspace, &selection] {
                           workspace.edit(addition.result, Ui::tr("Add “%1”").arg(addition.label));
                           selectAdded(addition.name, before, workspace, selection);
                         });
      action->setObjectName(prefix + qString(addition.name));
      action->setToolTip(plainTip(shown(addition.help)));
    }
  };
  QWidget* window = parent->window();
  const auto addSteps = [&](const QString& title, Group group, const settings::Names& list) {
    const QString prefix = qString(list.key).section('.', 0, 0) + ':';
    QMenu* steps = menu->addMenu(title);
    fill(*steps, group, prefix);
    steps
        ->addAction(Ui::tr("An effect of your own…"), &workspace,
                    [window, &list, &workspace, &selection] {
                      askForPart(newEffectDialog(workspace, list, window), workspace, selection);
                    })
        ->setObjectName(prefix + "new_effect");
  };
  fill(*menu, Group::defence, {});
  menu->addAction(Ui::tr("A layer of your own…"), &workspace,
                  [window, &workspace, &selection] {
                    askForPart(newLayerDialog(workspace, window), workspace, selection);
                  })
      ->setObjectName("new_layer");
  menu->addSeparator();
  addSteps(Ui::tr("A step in the server"), Group::service_step, settings::service::kSteps);
  if (workspace.scenario().isOn(settings::broker::kPart))
    addSteps(Ui::tr("A step in the consumer"), Group::consumer_step, settings::consumer::kSteps);
  menu->addSeparator();
  fill(*menu, Group::node, {});
  if (workspace.canEditAsCode()) {
    menu->addSeparator();
    menu->addAction(Ui::tr("Edit as code"), &workspace, &Workspace::editAsCode)
        ->setObjectName("as_code");
  }
  return menu;
}

bool canRemove(const Workspace& workspace, const PartId& part) {
  QString title;
  return afterRemoving(workspace, part, title).has_value();
}

void removePart(Workspace& workspace, const PartId& part) {
  QString title;
  if (const std::optional<Scenario> changed = afterRemoving(workspace, part, title))
    workspace.edit(*changed, Ui::tr("Remove “%1”").arg(title));
}

}  // namespace idemsim
