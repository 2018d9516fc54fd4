#include "ui/breaking/search_page.h"

#include <QFileDialog>
#include <QShowEvent>

#include "simulation/files/staged_file.h"
#include "simulation/search/examples.h"
#include "ui/breaking/findings_list.h"
#include "ui/breaking/repairs_list.h"
#include "ui/breaking/search_bounds.h"
#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"
#include "ui/export/search_exports.h"
#include "ui/exporter/export_menu.h"
#include "ui/exporter/exporter.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

// A dialog for folders cannot ask before files in one are replaced.
QString unusedFolderIn(const QDir& parent) {
  QString name = "examples";
  for (int number = 2; parent.exists(name); ++number) name = "examples-" + QString::number(number);
  return parent.filePath(name);
}

}  // namespace

SearchPage::SearchPage(Workspace& workspace, SearchState& state, Exporter& exporter)
    : workspace_(workspace),
      state_(state),
      exporter_(exporter),
      design_(plainLabel()),
      coverage_(plainLabel()),
      lists_(new QWidget) {
  design_->setFont(scaledFont(font(), 1.2, QFont::Bold));
  coverage_->setObjectName("coverage");
  coverage_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QVBoxLayout* harms = column();
  harms->setSpacing(6);
  harms->addWidget(headingLabel(Ui::tr("Harms found, each by its likeliest way")));
  harms->addWidget(new JobBar(state.oddsJob(), Ui::tr("Estimating the odds")));
  harms->addWidget(new FindingsList(workspace, state), 1);
  QHBoxLayout* sides = row(lists_);
  sides->setSpacing(14);
  sides->addLayout(harms, 1);
  sides->addWidget(new RepairsList(state_), 1);

  auto* layout = new QVBoxLayout(this);
  layout->addLayout(controls());
  QHBoxLayout* bounds = row();
  addSearchBounds(*bounds, state_);
  bounds->addWidget(pushButton(Ui::tr("Break it"), "search", [this] { state_.start(); }));
  bounds->addStretch();
  layout->addLayout(bounds);
  layout->addWidget(coverage_);
  layout->addWidget(new JobBar(state_.searchJob(), Ui::tr("Searching")));
  layout->addSpacing(4);
  layout->addWidget(lists_, 1);
  layout->addStretch();

  connect(&state_, &SearchState::resultChanged, this, &SearchPage::refresh);
  connect(&state_, &SearchState::forecastMade, this, &SearchPage::refresh);
  connect(&state_.searchJob(), &Job::changed, this, &SearchPage::refresh);
  // Queued, so that a change which also turns to another view starts no search.
  connect(&workspace, &Workspace::documentChanged, this, &SearchPage::followScenario,
          Qt::QueuedConnection);
  refresh();
}

QHBoxLayout* SearchPage::controls() {
  QHBoxLayout* line = row();
  line->addWidget(design_, 1);
  save_ = pushButton(Ui::tr("Save examples…"), "saveExamples", [this] { askWhereToSave(); });
  line->addWidget(save_);
  line->addWidget(exportButton(exporter_, [this] { return exportOffer(); }));
  return line;
}

void SearchPage::askWhereToSave() {
  auto* dialog = new QFileDialog(window(), Ui::tr("Save the examples as scenario files"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  connect(dialog, &QFileDialog::fileSelected, this,
          [this, result = state_.result()](const QString& chosen) {
            const QString folder = unusedFolderIn(chosen);
            try {
              saveFindings(result->ways, pathOf(folder), workspace_.catalogue());
              Q_EMIT exporter_.saved(folder);
            } catch (const WriteFailed& failure) {
              showError(window(), Ui::tr("Nothing was saved."), shown(failure.message()));
            }
          });
  dialog->open();
}

ExportOffer SearchPage::exportOffer() const {
  if (state_.result() == nullptr) return noResultsYet();
  return exportableSearch(*state_.result(), workspace_.catalogue());
}

void SearchPage::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) followScenario();
}

void SearchPage::followScenario() {
  if (isVisible()) state_.startIfStale();
}

void SearchPage::refresh() {
  const auto result = state_.result();
  design_->setText(shown(partsOfDesign(workspace_.scenario(), workspace_.catalogue())));
  lists_->setVisible(result != nullptr);
  save_->setEnabled(result != nullptr && !result->found.empty());
  setInk(*coverage_, state_.failure().empty() ? theme().ink : theme().bad);
  if (result != nullptr) {
    coverage_->setText(shown(result->coverage()));
  } else if (!state_.failure().empty()) {
    coverage_->setText(shown(state_.failure()));
  } else if (!state_.forecast().empty()) {
    coverage_->setText(shown(state_.forecast()));
  } else {
    coverage_->setText(
        Ui::tr("Break it takes this design with one intent and tries every combination of a few "
               "faults, fewest first. A second click or a cache outage counts as one."));
  }
}

}  // namespace idemsim
