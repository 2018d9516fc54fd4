#include "ui/tuning/sweep_page.h"

#include <QSplitter>

#include "simulation/kernel/quantities.h"
#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/export/sweep_export.h"
#include "ui/exporter/export_menu.h"
#include "ui/tuning/answer_panel.h"
#include "ui/tuning/goal_editor.h"
#include "ui/tuning/point_panel.h"
#include "ui/tuning/sweep_canvas.h"
#include "ui/tuning/sweep_form.h"
#include "ui/tuning/verdict_line.h"

namespace idemsim {
namespace {

QComboBox* mapChooser(TuneState& state, const Catalogue& catalogue) {
  QComboBox* box = comboBox(Ui::tr("What the map shows"));
  box->setObjectName("mapped");
  const auto refresh = [box, &state, &catalogue, listed = std::weak_ptr<const Tuning>()]() mutable {
    const std::shared_ptr<const Tuning> tuning = state.soFar();
    box->setVisible(tuning != nullptr && tuning->sweep.plan.axes.size() == 2);
    if (tuning == nullptr || listed.lock() == tuning) return;
    listed = tuning;
    box->clear();
    box->addItem(Ui::tr("Maps of the goals and harms"), QString());
    addMetricItems(*box, tuning->sweep.plan.base, catalogue);
    if (box->findData(qString(state.mapped)) < 0) state.mapped.clear();
    box->setCurrentIndex(std::max(0, box->findData(qString(state.mapped))));
  };
  QObject::connect(&state, &TuneState::changed, box, refresh);
  QObject::connect(box, &QComboBox::activated, box, [box, &state] {
    state.mapped = box->currentData().toString().toStdString();
    Q_EMIT state.changed();
  });
  box->hide();
  return box;
}

QWidget* offerToDecide(TuneState& state, QWidget* parent) {
  auto* offer = new QWidget(parent);
  QPushButton* button = pushButton({}, "decide", [&state] { state.decide(); });
  QVBoxLayout* layout = column(offer);
  layout->setSpacing(2);
  QLabel* note = plainLabel();
  layout->addLayout(verdictLine(GoalVerdict::undecided, note));
  layout->addWidget(button);
  const auto refresh = [offer, note, button, &state] {
    const std::optional<std::int64_t> runs =
        state.isStale() ? std::nullopt : state.runsThatDecide();
    offer->setVisible(runs.has_value());
    if (!runs) return;
    // The charts mark only the verdicts under the tails as given.
    note->setText(runsToDecide(state.result()->sweep)
                      ? Ui::tr("Some values are undecided.")
                      : Ui::tr("Some are undecided with the other tail."));
    button->setText(Ui::tr("Decide: run each value %1 times").arg(qString(groupedDigits(*runs))));
  };
  QObject::connect(&state, &TuneState::changed, offer, refresh);
  refresh();
  return offer;
}

QWidget* sweepControls(Workspace& workspace, TuneState& state, QWidget* exports) {
  QHBoxLayout* buttons = row();
  buttons->addWidget(pushButton(Ui::tr("Run"), "runSweep", [&state] { state.run(); }));
  buttons->addWidget(exports);
  auto* controls = new QWidget;
  QVBoxLayout* layout = column(controls);
  layout->addWidget(sweepForm(workspace, state), 1);
  layout->addWidget(mapChooser(state, workspace.catalogue()));
  layout->addWidget(offerToDecide(state, controls));
  layout->addLayout(buttons);
  return controls;
}

}  // namespace

SweepPage::SweepPage(Workspace& workspace, TuneState& state, Exporter& exporter)
    : workspace_(workspace), state_(state) {
  const int line = fontMetrics().lineSpacing();
  auto* canvas = new SweepCanvas(state, workspace.catalogue());
  connect(&state, &TuneState::changed, canvas, qOverload<>(&QWidget::update));

  auto* answer = new QWidget;
  QVBoxLayout* answerLayout = column(answer);
  answerLayout->addWidget(new JobBar(state.job(), Ui::tr("Sweeping")));
  answerLayout->addWidget(answerPanel(state, workspace.catalogue()), 1);
  auto* rows = new QSplitter(Qt::Vertical);
  rows->addWidget(answer);
  rows->addWidget(canvas);
  rows->setStretchFactor(1, 1);
  rows->setSizes({std::min(line * 9, 144), 400});
  rows->setChildrenCollapsible(false);

  auto* results = new QWidget;
  QVBoxLayout* resultsLayout = column(results);
  resultsLayout->setContentsMargins(4, 0, 0, 0);
  resultsLayout->addWidget(rows, 1);
  resultsLayout->addWidget(pointPanel(state, workspace.catalogue()));
  auto* columns = new QSplitter;
  columns->addWidget(
      sweepControls(workspace, state, exportButton(exporter, [this] { return exportOffer(); })));
  columns->addWidget(results);
  columns->setStretchFactor(1, 1);
  columns->setSizes({std::min(line * 20, 340), 800});
  columns->setCollapsible(1, false);
  column(this)->addWidget(columns);
  layout()->setContentsMargins(6, 6, 6, 4);

  connect(&workspace, &Workspace::documentChanged, this, [this, &state] {
    if (isVisible() && !state.isShowingExample()) state.follow();
  });
}

ExportOffer SweepPage::exportOffer() const {
  if (state_.result() == nullptr) return noResultsYet();
  return exportableSweep(
      state_.result(), workspace_.catalogue().of(state_.result()->sweep.plan.base), state_.mapped);
}

void SweepPage::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  if (state_.isShowingExample()) workspace_.leaveExample();
  state_.follow();
  Q_EMIT state_.changed();
}

}  // namespace idemsim
