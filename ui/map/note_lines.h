#pragma once

#include "ui/drawing/draw_list.h"
#include "ui/map/map_overlay.h"

namespace idemsim {

// Notes one above another, wrapped to a room. Where not all fit, the first are left out, which are
// the oldest or matter least.
class NoteLines {
 public:
  static constexpr double kInStore = 0.9;  // The scale of the text.

  NoteLines(const DrawList& metrics, const std::vector<MapNote>& notes, QSizeF room,
            double scale = 1);

  QSizeF size() const;
  // Centred below `top`. Calls `placed` with each note and its box.
  void draw(DrawList& list, QPointF top,
            const std::function<void(const MapNote&, const QRectF&)>& placed) const;

 private:
  struct Wrapped {
    const MapNote* note;
    QStringList lines;
    Lettering lettering;
    double indent;  // For its glyph.
    QSizeF size;
  };

  std::vector<Wrapped> notes_;
};

}  // namespace idemsim
