#include "ui/tuning/sweep_form.h"

#include <QDir>
#include <QScrollArea>

#include "simulation/scenario/settings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/settings/latency_dialog.h"
#include "ui/settings/section_box.h"
#include "ui/tuning/axis_editor.h"
#include "ui/tuning/goal_editor.h"
#include "ui/workspace/file_actions.h"

namespace idemsim {
namespace {

void addStudyChooser(QVBoxLayout& layout, Workspace& workspace) {
  QComboBox* box = comboBox(Ui::tr("Ready-made studies"));
  box->setObjectName("study");
  box->setPlaceholderText(Ui::tr("Open a ready-made study"));
  std::vector<Document> studies;
  for (const QString& path : studyPaths()) {
    box->addItem(studies.emplace_back(Document::read(path, workspace.catalogue())).title());
  }
  auto* files = new FileActions(workspace, *box);
  QLabel* notes = plainLabel();
  setInk(*notes, theme().faint);
  layout.addWidget(box);
  layout.addWidget(notes);
  const auto refresh = [=, &workspace] {
    const auto open = std::ranges::find(studies, workspace.document().saved, &Document::saved);
    box->setCurrentIndex(open == studies.end() ? -1 : static_cast<int>(open - studies.begin()));
    notes->setText(shownTitle(workspace.scenario()[settings::kNotes]));
    notes->setVisible(open != studies.end());
  };
  QObject::connect(box, &QComboBox::activated, box, [=, &workspace](int index) {
    files->afterConfirming(
        [&workspace, study = studies[static_cast<std::size_t>(index)]] { workspace.open(study); });
    refresh();
  });
  QObject::connect(&workspace, &Workspace::documentChanged, box, refresh);
  refresh();
}

void addFieldFor(QVBoxLayout& layout, Workspace& workspace, const SettingSpec& setting) {
  SettingField* field = workspaceField(workspace, std::string(setting.key));
  const auto refresh = [field, &workspace] { field->showScenario(workspace.scenario()); };
  QObject::connect(&workspace, &Workspace::documentChanged, field, refresh);
  refresh();
  layout.addWidget(field);
}

}  // namespace

QStringList studyPaths() {
  QStringList paths;
  for (const QFileInfo& file : QDir(":/idemsim/studies").entryInfoList(QDir::Files, QDir::Name)) {
    paths << file.filePath();
  }
  return paths;
}

QWidget* sweepForm(Workspace& workspace, const TuneState& state) {
  auto* page = new QWidget;
  QVBoxLayout* layout = column(page);
  layout->setContentsMargins(0, 0, 4, 0);
  layout->setSpacing(4);
  addStudyChooser(*layout, workspace);
  for (const auto* saved : {&settings::sweep::kVary, &settings::sweep::kAgainst}) {
    layout->addWidget(headingLabel(shown(saved->label)));
    layout->addWidget(new AxisEditor(workspace, state, *saved));
  }
  layout->addWidget(headingLabel(Ui::tr("Traffic and runs")));
  addFieldFor(*layout, workspace, settings::traffic::kRate);
  addFieldFor(*layout, workspace, settings::traffic::kIntents);
  addFieldFor(*layout, workspace, settings::sweep::kRuns);
  layout->addWidget(ownLatencyButton(workspace));
  layout->addWidget(headingLabel(Ui::tr("Goals")));
  layout->addWidget(new GoalEditor(workspace));
  layout->addStretch();

  auto* area = new QScrollArea;
  area->setAccessibleName(Ui::tr("Sweep"));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setWidget(page);
  return area;
}

}  // namespace idemsim
