#include "ui/settings/settings_form.h"

#include "simulation/scenario/settings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/settings/list_box.h"

namespace idemsim {

SettingsForm::SettingsForm(Workspace& workspace, OpenFolds& folds, QWidget* parent)
    : QScrollArea(parent) {
  setObjectName("settings");
  setAccessibleName(Ui::tr("Settings"));
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setMinimumWidth(fontMetrics().height() * 20);
  auto* page = new QWidget;
  page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* lines = new QVBoxLayout(page);
  lines->setContentsMargins(8, 6, 6, 8);
  lines->setSpacing(2);

  QLabel* notes = plainLabel();
  setInk(*notes, theme().faint);
  lines->addWidget(notes);
  std::vector<std::function<void()>> refreshers{[notes, &workspace] {
    notes->setText(shownTitle(workspace.scenario()[settings::kNotes]).simplified().left(400));
    notes->setHidden(notes->text().isEmpty());
  }};
  const auto add = [&](auto* box) {
    lines->addWidget(box);
    refreshers.emplace_back([box] { box->refresh(); });
  };
  const auto addHeading = [&](const QString& text) {
    lines->addSpacing(4);
    lines->addWidget(headingLabel(text));
  };

  const Catalogue& catalogue = workspace.catalogue();
  addHeading(Ui::tr("Defences"));
  for (const LayerId layer : catalogue.layers())
    add(new SectionBox(workspace, folds, *catalogue.section(catalogue.defence(layer).name)));
  lines->addSpacing(4);
  for (const ListKind list : {ListKind::fault, ListKind::incident, ListKind::intent})
    add(new ListBox(workspace, folds, list));
  addHeading(Ui::tr("Traffic and system"));
  for (const Section& section : catalogue.sections()) {
    const bool isElsewhere = section.list || catalogue.layer(section.name) ||
                             section.name.empty() || section.name == "sweep";
    if (!isElsewhere) add(new SectionBox(workspace, folds, section));
  }
  add(new SectionBox(workspace, folds, *catalogue.section("")));
  lines->addStretch();
  setWidget(page);

  const auto refresh = [refreshers] {
    for (const auto& each : refreshers) each();
  };
  connect(&workspace, &Workspace::documentChanged, this, refresh);
  connect(&workspace, &Workspace::resultsChanged, this, refresh);
  refresh();
}

}  // namespace idemsim
