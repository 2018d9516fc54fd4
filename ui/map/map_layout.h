#pragma once

#include "ui/drawing/draw_list.h"
#include "ui/map/map_overlay.h"

namespace idemsim {

// Where a map's parts are. It does not change while an intent plays.
struct MapLayout {
  static constexpr Lettering kTitle{true};
  static constexpr Lettering kDetail{false, 0.88};

  struct Cell {
    QRectF box;
    QStringList title;
    QString detail;
    QRectF notes;
    QRectF entries;
    std::size_t row = 0;
  };
  struct Store {
    StoreId id;
    QRectF box;
  };
  struct Frame {
    QRectF box;
    bool isTransaction;
  };

  // From the station before this one, `offset` below the middle of the track. Where the way turns
  // down to the next row, ways at different offsets are `spread` times as far apart.
  QPolygonF wayTo(std::size_t station, double offset = 0, double spread = 1) const;

  QFont font;
  double em = 0;  // The height of a line of text.
  QSizeF size;
  std::vector<Cell> cells;  // One for each station.
  std::vector<Store> stores;
  std::vector<Frame> frames;
  std::vector<double> gutters;  // Below each row.
  double leftTurn = 0;
  double rightTurn = 0;
  QRectF outcomes;
};

struct MapRoom {
  QSizeF size;  // With no height, it takes what it needs.
  QFont font;
  int mostPixels;
  int leastPixels = 12;
};

// In the largest text that fits, folded into rows if it must be. A system too large for that comes
// out taller than the room. `fullest` is the overlay that needs the most space.
MapLayout layOutMap(const SystemMap& map, const MapOverlay& fullest, const MapRoom& room);

}  // namespace idemsim
