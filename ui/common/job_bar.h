#pragma once

#include <QWidget>

#include "ui/common/job.h"

namespace idemsim {

// Progress, time left and Cancel. It shows itself only while its job has been running a moment.
class JobBar : public QWidget {
 public:
  JobBar(Job& job, const QString& doing, QWidget* parent = nullptr);
};

}  // namespace idemsim
