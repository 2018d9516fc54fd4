#include "ui/web/film.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QVector3D>
#include <algorithm>

namespace idemsim {
namespace {

constexpr std::array<std::pair<const char*, Tone>, 11> kPalette{{{"paper", &Theme::paper},
                                                                 {"panel", &Theme::panel},
                                                                 {"stripe", &Theme::stripe},
                                                                 {"rule", &Theme::rule},
                                                                 {"ink", &Theme::ink},
                                                                 {"faint", &Theme::faint},
                                                                 {"accent", &Theme::accent},
                                                                 {"good", &Theme::good},
                                                                 {"caution", &Theme::caution},
                                                                 {"bad", &Theme::bad},
                                                                 {"cost", &Theme::cost}}};

double tenths(double pixels) { return std::round(pixels * 10) / 10; }

// The tone's place in the palette times 1000, plus its strength in percent.
int washOf(const QColor& colour) {
  const Theme& light = theme(Shade::light);
  const auto fromPaper = [&](const QColor& each) {
    return QVector3D(light.paper.redF() - each.redF(), light.paper.greenF() - each.greenF(),
                     light.paper.blueF() - each.blueF());
  };
  const QVector3D wanted = fromPaper(colour);
  float least = wanted.length();
  int wash = 0;
  for (std::size_t i = 1; i < kPalette.size(); ++i) {
    const QVector3D tone = fromPaper(light.*kPalette.at(i).second);
    const float strength =
        std::min(1.0F, QVector3D::dotProduct(wanted, tone) / tone.lengthSquared());
    if (const float miss = (wanted - tone * strength).length(); miss < least) {
      least = miss;
      wash = static_cast<int>(i) * 1000 + qRound(strength * 100);
    }
  }
  return wash;
}

QString svgPathOf(const QPainterPath& path) {
  QString text;
  for (int i = 0; i < path.elementCount(); ++i) {
    const QPainterPath::Element point = path.elementAt(i);
    text += std::string_view("MLC ").at(point.type);
    text += QString::number(tenths(point.x)) + ' ' + QString::number(tenths(point.y));
  }
  return text;
}

class ShapeRecorder final : public QPaintEngine, public QPaintDevice {
 public:
  ShapeRecorder() : QPaintEngine(AllFeatures) {}

  std::vector<WebJson> shapes;

  QPaintEngine* paintEngine() const override { return const_cast<ShapeRecorder*>(this); }
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*changed*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                  const QRectF& /*from*/) override {}

  void drawPath(const QPainterPath& path) override { add(path, painter()->brush()); }

  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points, points + count));
    if (mode != PolylineMode) path.closeSubpath();
    add(path, mode == PolylineMode ? QBrush() : painter()->brush());
  }

  void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
    const QPointF at = painter()->worldTransform().map(baseline);
    const QFont font = painter()->font();
    shapes.push_back({{"text", item.text()},
                      {"x", tenths(at.x())},
                      {"y", tenths(at.y())},
                      {"width", tenths(item.width())},
                      {"size", font.pixelSize()},
                      {"bold", font.bold()},
                      {"code", font.styleHint() == QFont::Monospace},
                      {"fill", washOf(painter()->pen().color())}});
  }

 protected:
  int metric(PaintDeviceMetric which) const override {
    if (which == PdmDevicePixelRatio) return 1;
    if (which == PdmDevicePixelRatioScaled) return static_cast<int>(devicePixelRatioFScale());
    return which == PdmWidth || which == PdmHeight ? 10'000 : 96;
  }

 private:
  void add(const QPainterPath& path, const QBrush& brush) {
    const QTransform transform = painter()->worldTransform();
    const QPen pen = painter()->pen();
    WebJson shape{{"path", svgPathOf(transform.map(path))}};
    if (brush.style() != Qt::NoBrush) shape["fill"] = washOf(brush.color());
    const QColor main = brush.style() != Qt::NoBrush ? brush.color() : pen.color();
    if (main.alpha() < 255) shape["opacity"] = tenths(main.alphaF());
    if (pen.style() != Qt::NoPen) {
      shape["stroke"] = washOf(pen.color());
      shape["weight"] = tenths(pen.widthF() * std::sqrt(std::abs(transform.determinant())));
      if (pen.style() != Qt::SolidLine) shape["dashed"] = true;
      if (pen.capStyle() == Qt::RoundCap) shape["round"] = true;
    }
    shapes.push_back(std::move(shape));
  }
};

}  // namespace

WebJson paletteJson(Shade shade) {
  WebJson tones = WebJson::array();
  for (const auto& [name, tone] : kPalette)
    tones.push_back({{"name", name}, {"colour", (theme(shade).*tone).name()}});
  return tones;
}

std::size_t placeInPalette(Tone tone) {
  const auto isIt = [&](const auto& each) { return each.second == tone; };
  return static_cast<std::size_t>(std::ranges::find_if(kPalette, isIt) - kPalette.begin());
}

void Film::addFrame(const DrawList& list, double focus) {
  ShapeRecorder recorder;
  {
    QPainter painter(&recorder);
    list.paint(painter);
  }
  std::vector<std::size_t> places;
  for (WebJson& shape : recorder.shapes)
    places.push_back(places_.try_emplace(std::move(shape), places_.size()).first->second);
  frames_.push_back({{"shapes", places}, {"focus", qRound(focus)}});
}

WebJson Film::json() const {
  std::vector<WebJson> shapes(places_.size());
  for (const auto& [shape, place] : places_) shapes[place] = shape;
  return {{"width", qCeil(size_.width())},
          {"height", qCeil(size_.height())},
          {"gutter", {{"width", qCeil(gutter_.width())}, {"height", qCeil(gutter_.height())}}},
          {"shapes", shapes},
          {"frames", frames_}};
}

}  // namespace idemsim
