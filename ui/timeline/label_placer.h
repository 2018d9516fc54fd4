#pragma once

#include "ui/timeline/draw_list.h"

namespace idemsim {

// Finds each label a place where it covers no other label or mark, or leaves it out.
class LabelPlacer {
 public:
  struct Request {
    QString text;
    QRectF anchor;        // What it names.
    bool inside = false;  // It may stand within the anchor, as on a bar.
    int rank = 0;
    bool bold = false;
    QColor colour{};
    int subject = -1;
    QColor barColour{};  // Behind a label inside a bar, so that no line runs through it.
  };

  explicit LabelPlacer(const QRectF& area) : area_(area) {}

  void avoid(const QRectF& box) { taken_.push_back(box); }
  void add(Request request) { requests_.push_back(std::move(request)); }
  // Highest rank first.
  void place(DrawList& list);

 private:
  std::vector<QRectF> candidates(const Request& request, QSizeF size) const;

  bool tryToPlace(const Request& request, const QString& text, DrawList& list);

  QRectF area_;
  std::vector<QRectF> taken_;
  std::vector<Request> requests_;
};

}  // namespace idemsim
