#include "ui/map/map_layout.h"

#include <numeric>
#include <span>

#include "ui/map/note_lines.h"

namespace idemsim {
namespace {

// In heights of a line of text.
constexpr double kGap = 1.9;
constexpr double kMostExtraGap = 3;
constexpr double kTallBox = 4.3;
constexpr double kLowBox = 3.2;
constexpr double kHalfFrame = 2.45;
constexpr double kWire = 0.55;
constexpr double kStoreHead = 1.35;
constexpr double kWidestTitle = 7.2;
constexpr double kWidestNote = 9.5;
constexpr double kNoteMargin = 1.1;
constexpr double kTurn = 1.3;
constexpr double kFan = 2.4;
constexpr double kOutcomePitch = 1.3;
constexpr double kMargin = 0.3;

// A station with its notes and entries, or the outcomes.
struct Column {
  MapLayout::Cell cell{};
  double width = 0;
  double above = 0;  // Of the middle of the track.
  double below = 0;
  bool staysWithLast = false;
};

using Rows = std::vector<std::size_t>;  // The first column of each, and then the count of them all.

class MapArranger {
 public:
  MapArranger(const SystemMap& map, const MapOverlay& fullest, const MapRoom& room, int pixels)
      : map_(map), fullest_(fullest), room_(room.size), metrics_{room.font, {}} {
    metrics_.font.setPixelSize(pixels);
    em_ = metrics_.lineHeight();
    for (std::size_t i = 0; i < map.stations.size(); ++i) columns_.push_back(columnOf(i));
    if (!fullest.outcomes.empty()) columns_.push_back(outcomesColumn());
    rows_ = {0, columns_.size()};
    if (widthOf(0, columns_.size()) > room_.width() - 2 * kMargin * em_) fold();
  }

  bool isFolded() const { return rows_.size() > 2; }
  bool foldsAtMessages() const {
    const std::size_t first = firstOfMessages();
    return first == map_.stations.size() || std::ranges::count(rows_, first) > 0;
  }
  bool fits() const { return room_.height() == 0 || height() <= room_.height(); }

  MapLayout arrange() const {
    MapLayout layout;
    layout.font = metrics_.font;
    layout.em = em_;
    const double turn = (isFolded() ? kTurn + kMargin : kMargin) * em_;
    double widest = 0;
    for (std::size_t row = 0; row + 1 < rows_.size(); ++row)
      widest = std::max(widest, widthOf(rows_[row], rows_[row + 1]));
    layout.size = {std::max(room_.width(), widest + 2 * turn), std::max(room_.height(), height())};
    const double span = layout.size.width() - 2 * turn;
    double top = (layout.size.height() - height()) / 2 + kMargin * em_;
    layout.leftTurn = layout.size.width();
    for (std::size_t row = 0; row + 1 < rows_.size(); ++row) {
      const auto count = static_cast<double>(rows_[row + 1] - rows_[row]);
      const double spare = span - widthOf(rows_[row], rows_[row + 1]);
      const double extra = std::min(kMostExtraGap * em_, spare / count);
      const double left = turn + (spare - extra * count) / 2;
      top = placeRow(layout, row, {left, top}, extra);
      layout.gutters.push_back(top + kTurn * em_ * 0.6);
      top += kTurn * em_ * 1.2;
      layout.leftTurn = std::min(layout.leftTurn, left - kTurn * em_ / 2);
    }
    layout.rightTurn = layout.size.width() - layout.leftTurn;
    return layout;
  }

 private:
  double widthOfText(const QString& text, Lettering lettering) const {
    return metrics_.textBox(text, {}, lettering).width();
  }

  // As narrow as it can be without breaking a word or losing any.
  QStringList titleLines(const QString& title, int most) const {
    double word = 4.6 * em_;
    for (const QString& each : title.split(' '))
      word = std::max(word, widthOfText(each, MapLayout::kTitle) + 1);
    const double widest = kWidestTitle * em_;
    const QStringList narrow =
        metrics_.wrapped(title, std::min(word, widest), most + 1, MapLayout::kTitle);
    return narrow.size() <= most ? narrow
                                 : metrics_.wrapped(title, widest, most, MapLayout::kTitle);
  }

  Column columnOf(std::size_t index) const {
    const Station& station = map_.stations[index];
    const StationOverlay& overlay = fullest_.stations[index];
    Column column;
    MapLayout::Cell& cell = column.cell;
    cell.title = titleLines(station.title, station.id.kind == PartKind::layer ? 3 : 2);
    cell.detail =
        metrics_.wrapped(station.detail, kWidestTitle * em_, 1, MapLayout::kDetail).value(0);
    double text = std::max(1.8 * em_, widthOfText(cell.detail, MapLayout::kDetail));
    for (const QString& line : cell.title)
      text = std::max(text, widthOfText(line, MapLayout::kTitle));
    cell.box.setSize(
        {text + 0.8 * em_, (station.id.kind <= PartKind::layer ? kTallBox : kLowBox) * em_});

    const double room = std::max(kWidestNote * em_, cell.box.width() + (kGap - kNoteMargin) * em_);
    const QSizeF notes = NoteLines(metrics_, overlay.notes, {room, 12 * em_}).size();
    const QSizeF entries =
        NoteLines(metrics_, overlay.entries, {room, 5 * em_}, NoteLines::kInStore).size();
    double inner = std::max(notes.width(), entries.width());
    column.above = kHalfFrame * em_ + (notes.isEmpty() ? 0 : notes.height() + 0.15 * em_);
    column.below = kHalfFrame * em_;
    if (station.store) {
      const QString& name = map_.stores.at(*station.store).title;
      inner = std::max(inner, std::min(room, widthOfText(name, MapLayout::kTitle) + 1.2 * em_));
      column.below += (kWire + kStoreHead + 0.15) * em_ + entries.height();
    }
    column.width = std::max(cell.box.width() + kGap * em_, inner + kNoteMargin * em_ + 1);
    const Station* last = index > 0 ? &map_.stations[index - 1] : nullptr;
    column.staysWithLast = last != nullptr && last->role == station.role &&
                           (last->isGuard() || last->id.kind == PartKind::handler);
    return column;
  }

  Column outcomesColumn() const {
    double widest = 0;
    for (const MapNote& outcome : fullest_.outcomes)
      widest = std::max(widest, widthOfText(outcome.text, {outcome.bold}));
    const double half = static_cast<double>(fullest_.outcomes.size()) * kOutcomePitch * em_ / 2;
    return {
        .width = widest + (kFan + 1.5) * em_, .above = half, .below = half, .staysWithLast = true};
  }

  double widthOf(std::size_t from, std::size_t to) const {
    double sum = 0;
    for (std::size_t i = from; i < to; ++i) sum += columns_[i].width;
    return sum;
  }

  Rows filled(std::size_t from, std::size_t to, double width) const {
    Rows rows{from};
    for (std::size_t i = from + 1; i < to; ++i) {
      // The outcomes are drawn from the last station, so they never start a row.
      if (widthOf(rows.back(), i + 1) <= width ||
          (i == map_.stations.size() && rows.back() + 1 == i))
        continue;
      std::size_t first = std::min(i, map_.stations.size() - 1);
      while (columns_[first].staysWithLast && first > rows.back() + 1 &&
             widthOf(first - 1, i + 1) <= width)
        --first;
      rows.push_back(first);
    }
    return rows;
  }

  // As few rows as fit, and about as long as each other.
  Rows evenlyFilled(std::size_t from, std::size_t to, double width) const {
    const std::size_t count = filled(from, to, width).size();
    while (count > 1 && width > em_ && filled(from, to, width - em_).size() == count) width -= em_;
    return filled(from, to, width);
  }

  std::size_t firstOfMessages() const {
    const auto first = std::ranges::find_if(
        map_.stations, [](const Station& each) { return each.role > Role::service; });
    return static_cast<std::size_t>(first - map_.stations.begin());
  }

  void fold() {
    const double width = room_.width() - 2 * (kTurn + kMargin) * em_;
    rows_ = evenlyFilled(0, columns_.size(), width);
    // Messages start a row of their own, where that takes no more rows.
    if (const std::size_t split = firstOfMessages(); split < map_.stations.size()) {
      Rows apart = evenlyFilled(0, split, width);
      std::ranges::copy(evenlyFilled(split, columns_.size(), width), std::back_inserter(apart));
      if (apart.size() <= rows_.size()) rows_ = apart;
    }
    rows_.push_back(columns_.size());
  }

  double most(std::size_t row, double Column::*extent) const {
    double found = 0;
    for (std::size_t i = rows_[row]; i < rows_[row + 1]; ++i)
      found = std::max(found, columns_[i].*extent);
    return found;
  }

  double height() const {
    double sum = (2 * kMargin - kTurn * 1.2) * em_;
    for (std::size_t row = 0; row + 1 < rows_.size(); ++row)
      sum += most(row, &Column::above) + most(row, &Column::below) + kTurn * em_ * 1.2;
    return sum;
  }

  // Returns its bottom.
  double placeRow(MapLayout& layout, std::size_t row, QPointF topLeft, double extra) const {
    const double track = topLeft.y() + most(row, &Column::above);
    const double bottom = track + most(row, &Column::below);
    const double storeTop = track + (kHalfFrame + kWire) * em_;
    Role lastUser = Role::nobody;  // Of a store.
    double left = topLeft.x();
    for (std::size_t i = rows_[row]; i < rows_[row + 1]; ++i) {
      const Column& column = columns_[i];
      const double width = column.width + extra;
      if (i == map_.stations.size()) {
        layout.outcomes = {left + kFan * em_ + extra / 2, track - column.above,
                           column.width - kFan * em_, 2 * column.above};
        break;
      }
      MapLayout::Cell& cell = layout.cells.emplace_back(column.cell);
      cell.row = row;
      cell.box.moveCenter({left + width / 2, track});
      const double from = left + kNoteMargin * em_ / 2;
      const double to = left + width - kNoteMargin * em_ / 2;
      cell.notes = {QPointF(from, topLeft.y()), QPointF(to, track - (kHalfFrame + 0.14) * em_)};
      cell.entries = {QPointF(from, storeTop + kStoreHead * em_),
                      QPointF(to, track + column.below - 0.14 * em_)};
      left += width;
      const std::optional<StoreId>& store = map_.stations[i].store;
      if (!store) continue;
      const QRectF box(QPointF(from - 0.2 * em_, storeTop),
                       QPointF(to + 0.2 * em_, track + column.below));
      const bool sameHandler =
          std::exchange(lastUser, map_.stations[i].role) == map_.stations[i].role;
      if (sameHandler && layout.stores.back().id == store) {
        layout.stores.back().box |= box;
      } else {
        layout.stores.push_back({*store, box});
      }
    }
    addFrames(layout, row, track);
    return bottom;
  }

  bool isInTransaction(std::size_t index) const {
    const auto isAmongFirst = [&](std::size_t count, PartKind kind) {
      return std::ranges::any_of(std::span(map_.stations).first(count), [&](const Station& each) {
        return each.id.kind == kind && each.role == map_.stations[index].role;
      });
    };
    return isAmongFirst(index + 1, PartKind::transaction) && !isAmongFirst(index, PartKind::commit);
  }

  void addFrames(MapLayout& layout, std::size_t row, double track) const {
    for (const bool isTransaction : {false, true}) {
      const double pad = (isTransaction ? 0.15 : 0.32) * em_;
      const double half = (kHalfFrame - (isTransaction ? 0.15 : 0)) * em_;
      Role open = Role::nobody;
      for (std::size_t i = rows_[row]; i < layout.cells.size(); ++i) {
        const Station& station = map_.stations[i];
        if (!station.isInHandler() || station.role == Role::relay ||
            (isTransaction && !isInTransaction(i)))
          continue;
        const QRectF& box = layout.cells[i].box;
        const QRectF padded(box.left() - pad, track - half, box.width() + 2 * pad, 2 * half);
        if (std::exchange(open, station.role) != station.role)
          layout.frames.push_back({padded, isTransaction});
        layout.frames.back().box |= padded;
      }
    }
  }

  const SystemMap& map_;
  const MapOverlay& fullest_;
  QSizeF room_;
  DrawList metrics_;
  double em_ = 0;
  std::vector<Column> columns_;
  Rows rows_;
};

// The least is returned if none will do.
template <class WillDo>
int largestPixels(int least, int most, const WillDo& willDo) {
  while (least < most) {
    const int middle = (least + most + 1) / 2;
    if (willDo(middle)) {
      least = middle;
    } else {
      most = middle - 1;
    }
  }
  return least;
}

}  // namespace

QPolygonF MapLayout::wayTo(std::size_t station, double offset, double spread) const {
  const Cell& from = cells[station - 1];
  const Cell& to = cells[station];
  const QPointF start(from.box.right(), from.box.center().y() + offset);
  const QPointF end(to.box.left(), to.box.center().y() + offset);
  if (from.row == to.row) return {{start, end}};
  const double aside = offset * spread;
  const double gutter = gutters[from.row] - aside;
  return {{start,
           {rightTurn - aside, start.y()},
           {rightTurn - aside, gutter},
           {leftTurn - aside, gutter},
           {leftTurn - aside, end.y()},
           end}};
}

MapLayout layOutMap(const SystemMap& map, const MapOverlay& fullest, const MapRoom& room) {
  const auto arranged = [&](int pixels) { return MapArranger(map, fullest, room, pixels); };
  const auto fitsOneRow = [&](int pixels) {
    const MapArranger trial = arranged(pixels);
    return !trial.isFolded() && trial.fits();
  };
  const int usual =
      std::clamp(QFontInfo(room.font).pixelSize(), room.leastPixels, kUsualTextPixels + 3);
  const int inOneRow = fitsOneRow(room.leastPixels)
                           ? largestPixels(room.leastPixels, room.mostPixels, fitsOneRow)
                           : 0;
  const int largest = room.size.height() == 0
                          ? usual
                          : largestPixels(room.leastPixels, room.mostPixels,
                                          [&](int pixels) { return arranged(pixels).fits(); });
  // One row is easier to follow than two in slightly larger text, and so are rows that break where
  // the messages begin.
  if (inOneRow * 5 >= largest * 4) return arranged(inOneRow).arrange();
  for (int pixels = largest; pixels >= std::max(room.leastPixels, largest - 3); --pixels) {
    if (const MapArranger trial = arranged(pixels); trial.foldsAtMessages() && trial.fits())
      return trial.arrange();
  }
  return arranged(largest).arrange();
}

}  // namespace idemsim
