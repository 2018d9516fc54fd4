#include "ui/common/job_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {

JobBar::JobBar(Job& job, const QString& doing, QWidget* parent) : QWidget(parent) {
  auto* label = new QLabel(doing);
  auto* bar = new QProgressBar;
  bar->setAccessibleName(doing);
  auto* cancel = new QPushButton(Ui::tr("Cancel"));
  cancel->setObjectName("cancel");
  auto* line = new QHBoxLayout(this);
  line->setContentsMargins(0, 0, 0, 0);
  line->addWidget(label);
  line->addWidget(bar, 1);
  line->addWidget(cancel);
  hide();

  auto* ticker = new QTimer(this);
  ticker->setInterval(150);
  connect(ticker, &QTimer::timeout, this, [=, this, &job] {
    const double share = job.shareDone();
    // Work that is still running is never whole.
    bar->setValue(std::min(99, qFloor(share * 100)));
    const bool canTell = share > 0.02 && job.elapsed() > 1_s;
    const Duration left = std::max(1_s, job.elapsed().scaled((1 - share) / std::max(share, 0.02)));
    bar->setFormat(canTell ? "%p%  ·  " + Ui::tr("%1 left").arg(qString(roundedDuration(left, 1)))
                           : "%p%");
    show();
  });
  const auto follow = [=, this, &job] {
    if (job.isRunning()) return ticker->start();
    ticker->stop();
    hide();
  };
  connect(&job, &Job::changed, this, follow);
  connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
  follow();
}

}  // namespace idemsim
