#include "ui/timeline/scene_layout.h"

#include <QFontMetricsF>
#include <set>

#include "ui/common/words.h"
#include "ui/drawing/label_placer.h"

namespace idemsim {
namespace {

using ItemForm = SceneItem::Form;
using Drawn = DrawList::Shape::Kind;

constexpr Lettering kBold{true};

// In heights of a line of text.
constexpr double kAxisHeight = 1.55;
constexpr double kTightLane = 1.3;
constexpr double kRoomyLane = 2.8;
constexpr double kWidestLane = 7;
// Any tighter, and the steps go unnamed, so that what matters can be read.
constexpr double kLaneWithDetails = 2.3;

bool isHidden(const SceneItem& item, const SceneView& view) {
  if (!view.concealed) return false;
  return item.event == EventIndex::none ? item.from > view.now
                                        : item.event > view.cursor || item.from > view.now;
}

// Red would tell a room that has yet to vote how it ends.
QColor colourOf(const SceneItem& item, const SceneView& view) {
  return view.concealed && item.tone == &Theme::bad ? view.colours.caution
                                                    : view.colours.*item.tone;
}

ShapeLegend legendOf(const Scene& scene, const SceneView& view) {
  constexpr std::array kSamples{Drawn::dashed,  Drawn::dashed, Drawn::line, Drawn::bar,
                                Drawn::hatched, Drawn::dashed, Drawn::line, Drawn::arrow,
                                Drawn::glyph,   Drawn::glyph,  Drawn::text};
  ShapeLegend legend;
  // What stands out is explained first, and then what has no label of its own.
  std::vector<const SceneItem*> items;
  for (const SceneItem& item : scene.items) {
    if (!isHidden(item, view)) items.push_back(&item);
  }
  std::ranges::stable_sort(items, std::greater(), [](const SceneItem* item) {
    return item->label.isEmpty() && item->form != ItemForm::life && item->form != ItemForm::message
               ? SceneItem::Weight::useful
               : item->weight;
  });
  for (const SceneItem* each : items) {
    const SceneItem& item = *each;
    const double weight = item.form == ItemForm::life || item.form == ItemForm::underline ? 3 : 1;
    legend.add({.kind = kSamples.at(indexOf(item.form)),
                .colour = colourOf(item, view),
                .weight = weight,
                .glyph = item.form == ItemForm::lost_message ? Glyph::cross : item.glyph},
               item.legend);
  }
  const DrawList metrics{view.font, view.colours};
  legend.keepOneLine(metrics, view.size.width() - metrics.lineHeight());
  return legend;
}

// The bars that a longer time would not show as longer: each is no wider than one that took less.
std::set<const SceneItem*> foldedBars(const Scene& scene,
                                      const std::function<double(const SceneItem*)>& widthOf) {
  std::vector<const SceneItem*> bars;
  for (const SceneItem& item : scene.items) {
    if (item.form == ItemForm::bar || item.form == ItemForm::hatched) bars.push_back(&item);
  }
  const auto lengthOf = [](const SceneItem* bar) { return bar->to - bar->from; };
  std::ranges::stable_sort(bars, {}, lengthOf);
  std::set<const SceneItem*> folded;
  double widest = -1;
  auto shorter = bars.begin();
  for (const SceneItem* bar : bars) {
    // Two that nobody would tell apart in time need not differ in width.
    for (; lengthOf(*shorter).millis() * 1.1 < lengthOf(bar).millis(); ++shorter)
      widest = std::max(widest, widthOf(*shorter));
    if (widthOf(bar) <= widest) folded.insert(bar);
  }
  return folded;
}

class SceneLayer {
 public:
  SceneLayer(const Scene& scene, const TimeScale& scale, const SceneView& view)
      : scene_(scene),
        view_(view),
        out_{{view.font, view.colours}, {&scale, view.viewport, 0, 0}, {}},
        list_(out_.list),
        em_(list_.lineHeight()),
        legend_(legendOf(scene, view)) {
    const double legendHeight =
        legend_.layOut(list_, nullptr, {em_ / 2, 0}, view.size.width() - em_);
    out_.plot = QRectF(QPointF(gutterWidth(), kAxisHeight * em_),
                       QPointF(view.size.width(), view.size.height() - legendHeight));
    out_.ruler.left = out_.plot.left() + em_ * 1.2;
    out_.ruler.width = std::max(1.0, out_.plot.width() - em_ * 3.2);
    folded_ = foldedBars(
        scene, [&](const SceneItem* bar) { return endOf(*bar) - out_.ruler.x(bar->from); });
    const auto count = static_cast<double>(scene.lanes.size());
    out_.laneHeight = std::clamp(out_.plot.height() / count, kTightLane * em_, kWidestLane * em_);
    double top = out_.plot.top() - view.scroll;
    for (const Lane& lane : scene.lanes) {
      tops_.push_back(top);
      if (!view.concealed || lane.appears <= view.now) top += out_.laneHeight;
    }
    tops_.push_back(top);
    out_.overflow = std::max(0.0, top - tops_.front() - out_.plot.height() - 0.5);
  }

  SceneLayout build() && {
    const QRectF& plot = out_.plot;
    list_.fill({{0, 0}, view_.size}, view_.colours.paper);
    LabelPlacer labels(plot.adjusted(2, 0, -2, 0));
    drawLanes(labels);
    if (view_.concealed && view_.now) drawCover(labels);
    for (const ItemForm form : enumeratorsThrough<ItemForm::words>()) {
      for (std::size_t i = 0; i < scene_.items.size(); ++i) {
        if (scene_.items[i].form == form && !isHidden(scene_.items[i], view_))
          drawItem(scene_.items[i], static_cast<int>(i), labels);
      }
    }
    drawCursor();
    labels.place(list_);
    list_.fill({0, 0, view_.size.width(), plot.top()}, view_.colours.paper);
    list_.fill({0, plot.bottom(), view_.size.width(), view_.size.height() - plot.bottom()},
               view_.colours.paper);
    drawTimeAxis(list_, out_.ruler, {plot.left(), 0, plot.width(), plot.top()}, scene_.origin(),
                 view_.concealed ? view_.now.value_or(Instant()) : Instant::never());
    list_.text(fitted(axisTitle(), plot.left() - em_ * 0.6, false), {em_ / 2, em_ * 0.6},
               view_.colours.faint);
    list_.line(Drawn::line, {0, plot.bottom()}, plot.bottomRight(), view_.colours.rule);
    legend_.layOut(list_, &list_, {em_ / 2, plot.bottom()}, view_.size.width() - em_);
    return std::move(out_);
  }

 private:
  QString axisTitle() const {
    const bool clicks =
        scene_.episodes.empty() || !scene_.episodes.front()->legend->isCalledByProgram;
    return clicks ? Ui::tr("since first click") : Ui::tr("since the start");
  }

  double gutterWidth() const {
    double widest = list_.textBox(axisTitle(), {}).width();
    for (const Lane& lane : scene_.lanes) {
      if (!lane.heading)
        widest = std::max(widest, list_.textBox(lane.title, {}, kBold).width() + roomBeside(lane));
    }
    return std::min(widest + em_, view_.size.width() / 3);
  }

  static QString besideTitle(const Lane& lane) {
    const bool hasBoth = !lane.place.isEmpty() && !lane.subtitle.isEmpty();
    return lane.place + (hasBoth ? " · " : "") + lane.subtitle;
  }

  // A place is given in full, and a key only as far as it takes to tell one from another.
  double roomBeside(const Lane& lane) const {
    return std::min(list_.textBox(lane.place, {}).width() + em_ * 6.5,
                    list_.textBox(" " + besideTitle(lane), {}).width());
  }

  QString fitted(const QString& text, double room, bool bold) const {
    QFont font = view_.font;
    font.setBold(bold);
    // A title ends in the number that tells it from the next.
    return QFontMetricsF(font).elidedText(text, bold ? Qt::ElideMiddle : Qt::ElideRight, room);
  }

  // Below the middle, to leave room for a label above.
  double level(std::size_t lane) const {
    const std::size_t known = std::min(lane, scene_.lanes.size() - 1);
    return tops_[known] +
           std::max(out_.laneHeight * 0.58, std::min(out_.laneHeight - em_ * 0.58, em_ * 1.55));
  }

  void drawLanes(LabelPlacer& labels) {
    for (std::size_t i = 0; i < scene_.lanes.size(); ++i) {
      const Lane& lane = scene_.lanes[i];
      const QRectF box(0, tops_[i], view_.size.width(), tops_[i + 1] - tops_[i]);
      if (box.isEmpty() || box.bottom() < out_.plot.top() || box.top() > out_.plot.bottom())
        continue;
      if (lane.heading || i % 2 == 0)
        list_.fill(box, lane.heading ? view_.colours.tint(view_.colours.*lane.tone)
                                     : view_.colours.stripe);
      const QString name =
          fitted(lane.title, (lane.heading ? box.width() : out_.plot.left()) - em_ * 0.6, true);
      const QRectF title =
          list_.textBox(name, {em_ / 2, lane.heading ? box.center().y() : level(i)}, kBold);
      if (title.top() < out_.plot.top() || title.bottom() > out_.plot.bottom()) continue;
      list_.text(name, {title.left(), title.center().y()}, view_.colours.*lane.tone, kBold);
      if (lane.heading) labels.avoid(title);
      const QString subtitle =
          fitted(besideTitle(lane), out_.plot.left() - title.right() - 4, false);
      if (!subtitle.isEmpty())
        list_.text(subtitle, {title.right() + 4, title.center().y()}, view_.colours.faint);
    }
  }

  // Says that the empty part is hidden, not that nothing happens there.
  void drawCover(LabelPlacer& labels) {
    QRectF cover = out_.plot;
    cover.setLeft(std::clamp(out_.ruler.x(*view_.now), cover.left(), cover.right()));
    list_.fill(cover, view_.colours.tint(view_.colours.accent, 0.08));
    for (const QString& words : {Ui::tr("What happens next is hidden."), QString("?")}) {
      QRectF box = list_.textBox(words, {}, kBold);
      if (box.width() + em_ > cover.width()) continue;
      box.moveCenter(cover.center());
      list_.text(words, {box.left(), box.center().y()}, view_.colours.faint, kBold);
      return labels.avoid(box);
    }
  }

  // What outlasts the episode runs on into the margin.
  double endOf(const SceneItem& item) const {
    return out_.ruler.x(item.to) + (item.to > out_.ruler.scale->moments().back() ? em_ * 1.7 : 0);
  }

  void drawItem(const SceneItem& item, int subject, LabelPlacer& labels) {
    const double end = endOf(item);
    QLineF line(item.from > out_.ruler.scale->moments().back() ? end : out_.ruler.x(item.from),
                level(item.lane), end, level(item.toLane));
    if (item.form == ItemForm::lost_message) line.setP2(line.pointAt(0.6));
    const double now = view_.now ? out_.ruler.x(*view_.now) : 0;
    const double right = view_.concealed ? std::min(out_.plot.right(), now) : out_.plot.right();
    if (line.x2() < out_.plot.left() || line.x1() > right + 0.5) return;
    if (std::max(line.y1(), line.y2()) < out_.plot.top() - em_ ||
        std::min(line.y1(), line.y2()) > out_.plot.bottom() + em_)
      return;
    // What would land on the same few pixels as another of its kind is drawn once.
    const auto pixel = [](double x) { return static_cast<long>(std::clamp(x, -1e6, 1e6) / 2); };
    if (!drawn_
             .emplace(item.form, item.glyph, item.lane, item.toLane, pixel(line.x1()),
                      pixel(line.x2()), item.weight)
             .second)
      return;

    const bool whole = line.x2() <= right + 0.5;
    const QLineF full = line;
    if (line.x1() < out_.plot.left())
      line.setP1(full.pointAt((out_.plot.left() - full.x1()) / full.dx()));
    if (!whole) line.setP2(full.pointAt((right - full.x1()) / full.dx()));
    const QRectF anchor = drawForm(item, line, whole, subject);
    keepLabelsOff(item, line, anchor, labels);
    if (item.episode == view_.followed && item.event == view_.cursor && item.form == ItemForm::mark)
      halo_ = anchor;
    const bool travels = item.form == ItemForm::message || item.form == ItemForm::lost_message ||
                         item.form == ItemForm::call;
    if (travels && item.episode == view_.followed && now > line.x1() + 1 && now < full.x2() - 1 &&
        now <= out_.plot.right()) {
      list_.glyph(Glyph::dot, full.pointAt((now - full.x1()) / full.dx()), em_ * 0.3,
                  view_.colours.accent);
    }
    if (isLabelled(item) && (whole || item.form != ItemForm::lost_message))
      requestLabel(item, anchor, subject, labels);
  }

  void keepLabelsOff(const SceneItem& item, const QLineF& line, const QRectF& anchor,
                     LabelPlacer& labels) {
    const bool isArrow = item.form == ItemForm::message || item.form == ItemForm::lost_message;
    if (isArrow) labels.avoid(line);
    if (item.form == ItemForm::mark || item.form == ItemForm::lost_message)
      labels.avoid(anchor.adjusted(2, 0, -2, 0));
    if (!isArrow && item.form != ItemForm::words && item.form != ItemForm::band) labels.spare(line);
    if (!folded_.contains(&item)) return;
    const QPointF at(std::max(anchor.center().x(), anchor.right() - em_ * 0.9),
                     anchor.center().y());
    drawFoldMark(list_, at, em_ * 1.25, colourOf(item, view_));
    out_.foldedBars.push_back(&item);
    labels.avoid(QRectF(at.x() - 3, anchor.top(), 6, anchor.height()));
  }

  // Key moments are always labelled, and the rest as far as there is room to read them.
  bool isLabelled(const SceneItem& item) const {
    if (item.label.isEmpty()) return false;
    if (item.weight >= SceneItem::Weight::key || item.form == ItemForm::bar) return true;
    if (view_.viewport.zoom > 1) return true;
    if (scene_.episodes.size() > 1) return false;
    return item.weight > SceneItem::Weight::detail || out_.laneHeight >= kLaneWithDetails * em_;
  }

  void requestLabel(const SceneItem& item, const QRectF& anchor, int subject,
                    LabelPlacer& labels) const {
    const bool onBar = item.form == ItemForm::bar || item.form == ItemForm::hatched;
    const QColor colour = item.form == ItemForm::bar ? view_.colours.ink : colourOf(item, view_);
    // As tall as a bar, so that a label above or below clears one.
    const double margin = std::max(0.0, em_ * 0.9 - anchor.height()) / 2;
    const bool sitsOnBar = item.form == ItemForm::mark || item.form == ItemForm::call;
    const double underline = underlined_.contains(item.lane) ? em_ * 0.3 : 0;
    const LabelPlacer::Request request{
        item.label,
        sitsOnBar ? anchor.adjusted(0, -margin, 0, margin + underline) : anchor,
        onBar,
        static_cast<int>(item.weight),
        item.weight == SceneItem::Weight::vital || item.form == ItemForm::hatched,
        colour,
        subject,
        view_.colours.tint(colourOf(item, view_), item.form == ItemForm::bar ? 0.2 : 0.06)};
    labels.add(request);
  }

  // Returns what its label should stand by.
  QRectF drawForm(const SceneItem& item, const QLineF& line, bool whole, int subject) {
    const QColor colour = colourOf(item, view_);
    const double radius = em_ * (item.weight == SceneItem::Weight::vital ? 0.48 : 0.38);
    const auto around = [](QPointF centre, double half) {
      return QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half);
    };
    switch (item.form) {
      case ItemForm::band: return drawBand(item, line);
      case ItemForm::wait: list_.line(Drawn::dashed, line.p1(), line.p2(), colour); break;
      case ItemForm::life: list_.line(Drawn::line, line.p1(), line.p2(), colour, 3, subject); break;
      case ItemForm::underline:
        underlined_.insert(item.lane);
        list_.line(Drawn::dashed, line.p1() + QPointF(0, em_ * 0.68),
                   line.p2() + QPointF(0, em_ * 0.68), colour, 3, subject);
        break;
      case ItemForm::bar:
      case ItemForm::hatched: {
        const QRectF box(line.x1(), line.y1() - em_ * 0.5, std::max(2.0, line.dx()), em_);
        list_.shapes.push_back({.kind = item.form == ItemForm::bar ? Drawn::bar : Drawn::hatched,
                                .box = box,
                                .colour = colour,
                                .subject = subject});
        return box;
      }
      case ItemForm::call:
        list_.line(Drawn::line, line.p1(), line.p2(), view_.colours.tint(colour, 0.4), 1, subject);
        return around(line.p1(), 3);
      case ItemForm::message:
        list_.line(whole ? Drawn::arrow : Drawn::line, line.p1(), line.p2(), colour, 1.5, subject);
        return around(item.tone == &Theme::ink ? line.center() : line.p1(), 3);
      case ItemForm::lost_message:
        list_.line(Drawn::line, line.p1(), line.p2(), whole ? colour : view_.colours.ink, 1.5,
                   subject);
        if (whole) list_.glyph(Glyph::cross, line.p2(), radius, colour, subject);
        return around(line.p2(), radius);
      case ItemForm::mark:
        list_.glyph(Glyph::dot, line.p1(), radius * 1.45, view_.colours.paper);
        list_.glyph(item.glyph, line.p1(), radius, colour, subject);
        return around(line.p1(), radius);
      case ItemForm::words:
        return item.from > out_.ruler.scale->moments().back() ? around(line.p1(), em_ * 0.5)
                                                              : around(line.p1(), 3);
    }
    return around(line.center(), 3);
  }

  QRectF drawBand(const SceneItem& item, const QLineF& line) {
    QColor wash = view_.colours.*item.tone;
    const QRectF box(QPointF(line.x1(), std::max(out_.plot.top(), tops_[item.lane])),
                     QPointF(line.x2(), std::min(out_.plot.bottom(), tops_[item.toLane + 1])));
    list_.line(Drawn::dashed, box.topLeft(), box.bottomLeft(), wash, 1.5);
    wash.setAlpha(24);
    list_.fill(box, wash);
    return {box.left(), box.top(), 1, em_ * 1.1};
  }

  void drawCursor() {
    if (!view_.now) return;
    const double x = out_.ruler.x(*view_.now);
    if (x < out_.plot.left() || x > out_.plot.right()) return;
    QColor wash = view_.colours.accent;
    wash.setAlpha(150);
    list_.line(Drawn::line, {x, out_.plot.top()}, {x, out_.plot.bottom()}, wash, 1.5);
    wash.setAlpha(60);
    if (!halo_.isNull()) list_.glyph(Glyph::dot, halo_.center(), em_, wash);
  }

  const Scene& scene_;
  const SceneView& view_;
  SceneLayout out_;
  DrawList& list_;
  double em_;
  ShapeLegend legend_;
  std::set<const SceneItem*> folded_;
  std::vector<double> tops_;
  std::set<std::tuple<ItemForm, Glyph, std::size_t, std::size_t, long, long, SceneItem::Weight>>
      drawn_;
  std::set<std::size_t> underlined_;
  QRectF halo_;
};

}  // namespace

SceneLayout layOutScene(const Scene& scene, const TimeScale& scale, const SceneView& view) {
  return SceneLayer(scene, scale, view).build();
}

double roomyHeight(const Scene& scene, const SceneView& view) {
  const DrawList metrics{view.font, view.colours};
  const double em = metrics.lineHeight();
  return em * (kAxisHeight + kRoomyLane * static_cast<double>(scene.lanes.size())) +
         legendOf(scene, view).layOut(metrics, nullptr, {em / 2, 0}, view.size.width() - em);
}

QFont fillingFont(const Scene& scene, const SceneView& view) {
  constexpr double kMostGrowth = 1.6;
  constexpr double kLeastLinesAcross = 50;
  const double em = DrawList{view.font, view.colours}.lineHeight();
  const double growth = std::min({kMostGrowth, view.size.height() / roomyHeight(scene, view),
                                  view.size.width() / (kLeastLinesAcross * em)});
  return growth > 1 ? scaledFont(view.font, growth) : view.font;
}

}  // namespace idemsim
