#include "ui/tuning/sweep_form.h"

#include <QDir>
#include <QFormLayout>
#include <QMessageBox>
#include <QScrollArea>

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/tuning/axis_editor.h"
#include "ui/tuning/goal_editor.h"
#include "ui/tuning/latency_dialog.h"

namespace idemsim {
namespace {

bool mayDiscardForStudy(const Workspace& workspace, QWidget* parent) {
  return !workspace.hasUnsavedWork() ||
         QMessageBox::question(parent, "idemsim",
                               Ui::tr("Open the study and lose the changes that are not saved?"),
                               QMessageBox::Discard | QMessageBox::Cancel,
                               QMessageBox::Cancel) == QMessageBox::Discard;
}

void addStudyChooser(QVBoxLayout& layout, Workspace& workspace) {
  QComboBox* box = comboBox(Ui::tr("Ready-made studies"));
  box->setObjectName("study");
  box->setPlaceholderText(Ui::tr("Open a ready-made study"));
  std::vector<Document> studies;
  for (const QString& path : studyPaths()) {
    box->addItem(studies.emplace_back(Document::read(path, workspace.catalogue())).title());
  }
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
    if (mayDiscardForStudy(workspace, box))
      workspace.open(studies[static_cast<std::size_t>(index)]);
    refresh();
  });
  QObject::connect(&workspace, &Workspace::documentChanged, box, refresh);
  refresh();
}

void addTypedSetting(QFormLayout& form, Workspace& workspace, const SettingSpec& setting) {
  auto* field = new QLineEdit;
  field->setObjectName("tune." + qString(setting.key));
  field->setAccessibleName(shown(setting.label));
  field->setToolTip(plainTip(shown(setting.help)));
  QLabel* problem = plainLabel();
  setInk(*problem, theme().bad);
  form.addRow(shown(setting.label), field);
  form.addRow(problem);
  const auto refresh = [=, &form, &workspace, &setting] {
    field->setText(qString(typedValue(workspace.scenario(), workspace.catalogue(), setting.key)));
    form.setRowVisible(problem, false);
  };
  QObject::connect(field, &QLineEdit::editingFinished, field, [=, &form, &workspace, &setting] {
    if (!field->isModified()) return;
    try {
      workspace.set(setting.key, field->text().toStdString());
      refresh();
    } catch (const BadInput& bad) {
      problem->setText(shown(bad.problems().front().message));
      form.setRowVisible(problem, true);
    }
  });
  QObject::connect(&workspace, &Workspace::documentChanged, field, refresh);
  refresh();
}

}  // namespace

QStringList studyPaths() {
  QStringList paths;
  for (const QFileInfo& file : QDir(":/idemsim/studies").entryInfoList(QDir::Files, QDir::Name)) {
    paths << file.filePath();
  }
  return paths;
}

QWidget* sweepForm(Workspace& workspace) {
  auto* page = new QWidget;
  QVBoxLayout* layout = column(page);
  layout->setContentsMargins(0, 0, 4, 0);
  layout->setSpacing(4);
  addStudyChooser(*layout, workspace);
  for (const auto* saved : {&settings::sweep::kVary, &settings::sweep::kAgainst}) {
    layout->addWidget(headingLabel(shown(saved->label)));
    layout->addWidget(new AxisEditor(workspace, *saved));
  }
  layout->addWidget(headingLabel(Ui::tr("Traffic and runs")));
  auto* form = new QFormLayout;
  form->setVerticalSpacing(3);
  layout->addLayout(form);
  addTypedSetting(*form, workspace, settings::traffic::kRate);
  addTypedSetting(*form, workspace, settings::traffic::kIntents);
  addTypedSetting(*form, workspace, settings::sweep::kRuns);
  layout->addWidget(pushButton(Ui::tr("Your own latency…"), "ownLatency", [&workspace, page] {
    openLatencyDialog(workspace, settings::service::kWork, page);
  }));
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
