#include "ui/settings/latency_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include "simulation/kernel/quantities.h"
#include "simulation/odds/randomness.h"
#include "simulation/samples/observed.h"
#include "simulation/scenario/delay_format.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "simulation/sweep/sweep_advice.h"
#include "ui/charts/tail_plot.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// The scenario's shortest TTL is the first that slow work outlives; with none, the client's
// timeout.
Duration firstLimitOf(const Scenario& scenario, const Catalogue& catalogue) {
  Duration limit = Duration::forever();
  for (const LayerId layer : catalogue.activeLayers(scenario)) {
    for (const SettingSpec* setting : catalogue.defence(layer).settings) {
      const auto* ttl = std::get_if<Duration>(&scenario.values.valueOf(*setting));
      if (setting->name() == "ttl" && ttl != nullptr) limit = std::min(limit, *ttl);
    }
  }
  return limit == Duration::forever() ? scenario[settings::client::kTimeout] : limit;
}

// What is measured is a round trip. A `latency` is drawn for each way, and would count it twice.
bool takesMeasuredTime(const SettingSpec& setting) {
  return setting.type == ValueType::delay && setting.name() != "latency";
}

}  // namespace

class LatencyDialog::Plot final : public QWidget {
 public:
  void display(std::optional<TailPlot> plot) {
    plot_ = plot;
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    if (plot_) paintTailPlot(painter, rect().adjusted(8, 8, -8, -6), *plot_, theme());
  }

 private:
  std::optional<TailPlot> plot_;
};

LatencyDialog::LatencyDialog(Workspace& workspace, const SettingSpec& delay, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      catalogue_(workspace.catalogue()),
      target_(comboBox(Ui::tr("Latency of"))),
      tail_(comboBox(Ui::tr("Past the last"))),
      answer_(plainLabel()),
      plot_(new Plot) {
  setWindowTitle(Ui::tr("Your own latency"));
  for (const SettingSpec* setting : settingsInUse(workspace.scenario(), catalogue_)) {
    if (takesMeasuredTime(*setting))
      target_->addItem(shown(describeKey(catalogue_, setting->key)), qString(setting->key));
  }
  target_->setObjectName("latencyOf");
  target_->setToolTip(
      Ui::tr("A measured time is a round trip, so one-way latencies are not "
             "offered. For a provider, choose its own time."));
  target_->setCurrentIndex(std::max(0, target_->findData(qString(delay.key))));
  plot_->setAccessibleName(Ui::tr("Tail plot"));
  plot_->setMinimumSize(480, 300);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  use_ = buttons->addButton(Ui::tr("Use this latency"), QDialogButtonBox::AcceptRole);
  use_->setObjectName("useLatency");
  auto* grid = new QGridLayout(this);
  grid->addLayout(percentileForm(), 0, 0);
  grid->addWidget(import_, 1, 0, 3, 1);
  grid->addWidget(plot_, 0, 1, 2, 1);
  grid->addLayout(answerForm(), 2, 1);
  grid->addWidget(buttons, 3, 1);
  // Only now that it is in the dialog, which would else choose a default of its own.
  use_->setDefault(true);
  grid->setHorizontalSpacing(16);
  grid->setColumnStretch(0, 4);
  grid->setColumnStretch(1, 5);
  grid->setRowStretch(1, 1);
  resize(1000, 580);

  connect(buttons, &QDialogButtonBox::accepted, this, &LatencyDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(target_, &QComboBox::activated, this, [this] {
    if (samples_ == nullptr) showTarget();
  });
  connect(import_, &SampleImport::fitted, this,
          [this](const Delay& fitted, std::shared_ptr<const Samples> samples) {
            samples_ = std::move(samples);
            showDelay(fitted);
          });
  connect(import_, &SampleImport::withdrawn, this, [this] {
    if (std::exchange(samples_, nullptr) != nullptr) showTarget();
  });
  showTarget();
}

QLayout* LatencyDialog::percentileForm() {
  auto* form = new QGridLayout;
  form->setSpacing(6);
  form->addWidget(new QLabel(Ui::tr("Latency of")), 0, 0);
  form->addWidget(target_, 0, 1, 1, 3);
  int place = 0;
  for (const Delay::Figure figure : figuresOf(Delay::Shape::percentiles)) {
    auto* field = percentiles_[figure] = new QLineEdit;
    field->setObjectName(qString(describe(figure).name));
    field->setAccessibleName(shown(describe(figure).label));
    form->addWidget(new QLabel(field->accessibleName()), 1 + place / 2, place % 2 * 2);
    form->addWidget(field, 1 + place / 2, place % 2 * 2 + 1);
    connect(field, &QLineEdit::textEdited, this, &LatencyDialog::refresh);
    ++place;
  }
  tail_->setObjectName("tail");
  for (const Choice& tail : delayTails()) tail_->addItem(shown(tail.label), qString(tail.name));
  connect(tail_, &QComboBox::activated, this, &LatencyDialog::refresh);
  form->addWidget(new QLabel(tail_->accessibleName()), 4, 0);
  form->addWidget(tail_, 4, 1, 1, 3);
  return form;
}

QLayout* LatencyDialog::answerForm() {
  limit_->setObjectName("limit");
  limit_->setAccessibleName(Ui::tr("How many take longer than"));
  limit_->setText(
      qString(formatDuration(firstLimitOf(workspace_.scenario(), workspace_.catalogue()))));
  connect(limit_, &QLineEdit::textEdited, this, &LatencyDialog::refresh);
  answer_->setObjectName("tailAnswer");
  answer_->setMinimumHeight(2 * fontMetrics().lineSpacing());
  auto* form = new QFormLayout;
  form->setSpacing(6);
  form->addRow(limit_->accessibleName(), limit_);
  form->addRow(answer_);
  return form;
}

const SettingSpec& LatencyDialog::target() const {
  return *catalogue_.setting(target_->currentData().toString().toStdString());
}

void LatencyDialog::showTarget() {
  showDelay(std::get<Delay>(workspace_.scenario().values.valueOf(target())));
}

void LatencyDialog::showDelay(const Delay& delay) {
  for (const Delay::Figure figure : figuresOf(Delay::Shape::percentiles)) {
    const std::optional<Duration> given = delay.figures[figure];
    percentiles_[figure]->setText(given ? qString(formatDuration(*given)) : QString());
  }
  tail_->setCurrentIndex(static_cast<int>(delay.tail));
  refresh();
}

void LatencyDialog::refresh() {
  RawTable table{{"dist", "percentiles"}, {"tail", tail_->currentData().toString().toStdString()}};
  for (const Delay::Figure figure : figuresOf(Delay::Shape::percentiles)) {
    const QString typed = percentiles_[figure]->text().trimmed();
    if (!typed.isEmpty()) table.emplace_back(describe(figure).name, typed.toStdString());
  }
  delay_.reset();
  std::optional<TailPlot> plot;
  try {
    delay_ = parseDelayTable(table);
    plot = TailPlot{*delay_};
    if (samples_ != nullptr) plot->samples = samples_->sorted;
    plot->limit = parseDuration(limit_->text().toStdString());
    answer_->setText(answerUnderBothTails(*delay_, *plot->limit));
    setInk(*answer_, theme().ink);
  } catch (const BadInput&) {
    answer_->setText(shown(messageOfCurrentException()));
    setInk(*answer_, theme().bad);
  }
  plot_->display(plot);
  use_->setEnabled(delay_.has_value());
}

QString LatencyDialog::answerUnderBothTails(const Delay& delay, Duration limit) const {
  const double rate = workspace_.scenario()[settings::traffic::kRate];
  QStringList lines;
  for (const Delay::Tail tail : enumeratorsThrough<Delay::Tail::power>()) {
    const Text label = delayTails()[indexOf(tail)].label;
    if (tail != delay.tail && samples_ != nullptr &&
        !Observed(*samples_).allows(withTail(delay, tail))) {
      lines << shown(Text::tr("%1: does not suit these samples").arg(label));
      continue;
    }
    const double share = shareSlowerThan(withTail(delay, tail), limit);
    const Text often = share == 0 ? Text::tr("fewer than 1 in a million million")
                                  : Text::tr("1 in %1, or %2 a day at %3 a second")
                                        .arg(roughCount(1 / share))
                                        .arg(roughCount(share * rate * (24_h).seconds()))
                                        .arg(formatNumber(rate));
    lines << shown(Text::tr("%1: %2").arg(label).arg(often));
  }
  return lines.join('\n');
}

void LatencyDialog::accept() {
  // While a file is read, the fields hold the scenario's old figures.
  if (!delay_ || import_->isReading()) return;
  // The file may have been reloaded meanwhile, without this effect.
  showingErrors(this, windowTitle(), [this] {
    workspace_.set(target().key, formatValue(target(), *delay_));
    QDialog::accept();
  });
}

QPushButton* ownLatencyButton(Workspace& workspace) {
  auto* button = new QPushButton(Ui::tr("Your own latency…"));
  button->setObjectName("ownLatency");
  QObject::connect(button, &QPushButton::clicked, button, [button, &workspace] {
    auto* dialog = new LatencyDialog(workspace, settings::service::kWork, button->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
  });
  return button;
}

}  // namespace idemsim
