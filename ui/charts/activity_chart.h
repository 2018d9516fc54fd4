#pragma once

#include <QWidget>
#include <functional>

#include "simulation/replay/run_record.h"
#include "ui/common/picture.h"

class QChartView;

namespace idemsim {

// Requests, duplicates and effects over time. A click opens the worst intent of that stretch.
class ActivityChart final : public QWidget {
 public:
  explicit ActivityChart(std::function<void(IntentId)> open, QWidget* parent = nullptr);

  void setRecord(std::shared_ptr<const RunRecord> record);

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  QChartView* view_;
  std::function<void(IntentId)> open_;
  std::shared_ptr<const RunRecord> record_;
};

Picture activityPicture(const RunRecord& record, int width = 760);

}  // namespace idemsim
