#pragma once

#include <vector>

#include "ui/drawing/draw_list.h"

namespace idemsim {

// Finds each label a place where it covers no other label, mark or arrow, or leaves it out.
class LabelPlacer {
 public:
  struct Request {
    QString text;
    QRectF anchor;        // What it names.
    bool inside = false;  // It may stand within the anchor, as on a bar.
    int rank = 0;         // From 0. The higher it is, the farther it may stand from its anchor.
    bool bold = false;
    QColor colour{};
    int subject = -1;
    QColor barColour{};  // Behind a label inside a bar, so that no line runs through it.
  };

  explicit LabelPlacer(const QRectF& area) : area_(area) {}

  void avoid(const QRectF& box) { taken_.push_back(box); }
  void avoid(const QLineF& arrow) { arrows_.push_back(arrow); }
  // A label covers one of these only if it has nowhere else to go.
  void spare(const QLineF& line) { spared_.push_back(line); }
  void add(Request request) { requests_.push_back(std::move(request)); }
  // Highest rank first.
  void place(DrawList& list);

 private:
  std::vector<QRectF> besideAnchor(const Request& request, QSizeF size) const;
  std::vector<QRectF> fartherOff(const Request& request, QSizeF size) const;
  std::optional<QRectF> bestOf(const std::vector<QRectF>& boxes, bool firstFree) const;
  std::optional<QRectF> nearestFree(const Request& request, QSizeF size) const;
  bool tryToPlace(const Request& request, const QString& text, DrawList& list);

  QRectF area_;
  std::vector<QRectF> taken_;
  std::vector<QLineF> arrows_;
  std::vector<QLineF> spared_;
  std::vector<Request> requests_;
};

bool crosses(const QLineF& line, const QRectF& box);

}  // namespace idemsim
