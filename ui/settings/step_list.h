#pragma once

#include <QListWidget>

#include "simulation/scenario/handler_steps.h"

namespace idemsim {

// Steps, each indented under what wraps it. It only asks for changes.
class StepList final : public QListWidget {
  Q_OBJECT

 public:
  StepList();

  void showRows(const std::vector<StepRow>& rows);

 Q_SIGNALS:
  void additionAsked();
  void removalAsked();
  // Of the current row.
  void moveAsked(int to);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  class Painter;

  int rowHeight() const { return fontMetrics().height() + 4; }

  std::vector<StepRow> rows_;
  std::optional<int> draggedTo_;
};

// Empty where it would only repeat the name.
QString labelBeside(const StepRow& row);

}  // namespace idemsim
