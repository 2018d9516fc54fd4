#include "ui/breaking/matrix_page.h"

#include <QMenu>

#include "ui/breaking/matrix_state.h"
#include "ui/charts/matrix_painting.h"
#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/experiments/search_state.h"
#include "ui/export/search_exports.h"
#include "ui/exporter/export_menu.h"
#include "ui/findings/matrix_widget.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

MatrixPage::MatrixPage(Workspace& workspace, MatrixState& state, Exporter& exporter)
    : workspace_(workspace),
      state_(state),
      matrix_(new MatrixWidget),
      caption_(plainLabel()),
      remove_(new QPushButton(Ui::tr("Remove"))) {
  remove_->setObjectName("removeDesign");
  remove_->setMenu(new QMenu(remove_));
  QHBoxLayout* line = row();
  line->addWidget(caption_, 1);
  line->addWidget(pushButton(Ui::tr("Add my design"), "addDesign", [this] { addPresentDesign(); }));
  line->addWidget(remove_);
  line->addWidget(exportButton(exporter, [this] { return exportOffer(); }));
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(line);
  layout->addWidget(new JobBar(state_.job(), Ui::tr("Running the designs")));
  layout->addWidget(matrix_, 1);

  connect(matrix_, &MatrixWidget::opened, this,
          [this](const Finding& finding) { openFinding(workspace_, finding); });
  connect(&state_, &MatrixState::changed, this, &MatrixPage::refresh);
  connect(&state_, &MatrixState::refused, this, [this](const Text& reason) {
    showError(window(), Ui::tr("The design was not added."), shown(reason));
  });
  connect(&state_, &MatrixState::failed, this, [this](const Text& reason) {
    showError(window(), Ui::tr("The designs could not be run."), shown(reason));
  });
  refresh();
}

ExportOffer MatrixPage::exportOffer() const {
  if (state_.matrix() == nullptr) return noResultsYet();
  return exportableMatrix(*state_.matrix(), workspace_.catalogue());
}

void MatrixPage::showEvent(QShowEvent* /*event*/) {
  if (state_.matrix() == nullptr && !state_.job().isRunning()) state_.compute();
}

// The user's own scenario, also while it is shelved behind an example.
void MatrixPage::addPresentDesign() {
  const Document& shownNow = workspace_.document();
  const bool editedExample = shownNow.shelved != nullptr && shownNow.isModified();
  Scenario design =
      shownNow.shelved == nullptr || editedExample ? shownNow.scenario : shownNow.shelved->scenario;
  const Text name = Text::tr("Mine: %1").arg(partsOfDesign(design, workspace_.catalogue()));
  design.values.set(settings::kTitle, shown(name).toStdString());
  state_.addDesign(design);
}

void MatrixPage::refresh() {
  remove_->setEnabled(state_.ownRows() > 0);
  const auto matrix = state_.matrix();
  if (matrix == nullptr) return;
  matrix_->setMatrix(matrix);
  caption_->setText(captionOfMatrix(*matrix) + ' ' + Ui::tr("A cell opens its timeline."));
  remove_->menu()->clear();
  for (std::size_t i = 0; i < state_.ownRows(); ++i) {
    remove_->menu()->addAction(qString(matrix->rows[i].name), this,
                               [this, i] { state_.removeDesign(i); });
  }
}

}  // namespace idemsim
