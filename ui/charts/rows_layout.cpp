#include "ui/charts/rows_layout.h"

#include <cmath>

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

struct MarkLook {
  Glyph glyph;
  QColor Theme::*tone;
  QString words;
};

std::array<MarkLook, 8> markLooks() {
  return {{{Glyph::dot, &Theme::ink, Ui::tr("request")},
           {Glyph::ring, &Theme::caution, Ui::tr("sent again")},
           {Glyph::cross, &Theme::caution, Ui::tr("lost")},
           {Glyph::stop, &Theme::accent, Ui::tr("caught")},
           {Glyph::triangle, &Theme::caution, Ui::tr("leaked or wrongly stopped")},
           {Glyph::bolt, &Theme::caution, Ui::tr("crash")},
           {Glyph::square, &Theme::good, Ui::tr("effect")},
           {Glyph::twin, &Theme::bad, Ui::tr("repeated effect")}}};
}

class RowsLayer {
 public:
  RowsLayer(const OrderedRows& rows, const RowsView& view)
      : rows_(rows),
        view_(view),
        out_{{view.font, view.colours}, {}},
        list_(out_.list),
        em_(list_.lineHeight()) {}

  RowsLayout build() && {
    ShapeLegend legend;
    for (const MarkLook& look : looks_)
      legend.add({.kind = Kind::glyph, .colour = view_.colours.*look.tone, .glyph = look.glyph},
                 look.words);
    const double width = view_.size.width();
    const double legendHeight = legend.layOut(list_, nullptr, {em_ / 2, 0}, width - em_);
    out_.plot = QRectF(QPointF(em_ * 12, em_ * 6),
                       QPointF(width - em_, view_.size.height() - legendHeight));
    list_.fill({{0, 0}, view_.size}, view_.colours.paper);
    drawOverview({out_.plot.left(), em_ * 0.4, out_.plot.width(), em_ * 2.8});
    drawAxis();
    drawRows();
    list_.line(Kind::line, {0, out_.plot.bottom()}, {width, out_.plot.bottom()},
               view_.colours.rule);
    legend.layOut(list_, &list_, {em_ / 2, out_.plot.bottom()}, width - em_);
    return std::move(out_);
  }

 private:
  using Kind = DrawList::Shape::Kind;

  // Logarithmic, so that a 10 ms hop and a 30 s redelivery both show.
  double x(Duration sinceClick) const {
    const auto stretch = [](Duration duration) { return std::log1p(duration.millis() / 30); };
    return out_.plot.left() + em_ / 2 +
           (out_.plot.width() - em_) *
               std::min(1.0, stretch(sinceClick) / stretch(std::max(100_ms, rows_.longestLife())));
  }

  void drawOverview(const QRectF& box) {
    const RunRecord& record = rows_.record();
    const auto tallest =
        static_cast<double>(std::ranges::max(record.bins, {}, &ActivityBin::requests).requests);
    const double step = box.width() / static_cast<double>(record.bins.size());
    for (std::size_t i = 0; i < record.bins.size(); ++i) {
      const ActivityBin& bin = record.bins[i];
      const double left = box.left() + step * static_cast<double>(i);
      const double height =
          (box.height() - em_) * static_cast<double>(bin.requests) / std::max(1.0, tallest);
      list_.fill({left, box.bottom() - height, std::max(1.0, step - 1), height},
                 view_.colours.tint(view_.colours.faint, 0.4));
      if (bin.example == IntentId::none) continue;
      list_.shapes.back().subject = static_cast<int>(bin.example);
      if (bin.harmed > 0)
        list_.glyph(glyphOf(bin.worst), {left + step / 2, box.top() + em_ / 2},
                    std::min(em_ * 0.35, step * 0.45), view_.colours.of(bin.worst),
                    static_cast<int>(bin.example));
    }
    list_.text(Ui::tr("Worst outcome"), {em_ / 2, box.top() + em_ / 2}, view_.colours.faint);
    list_.text(Ui::tr("Requests over %1")
                   .arg(qString(roundedDuration(record.binWidth * std::ssize(record.bins)))),
               {em_ / 2, box.bottom() - em_ * 0.7}, view_.colours.faint);
    if (const IntentRow* row = record.rowOf(view_.selected)) {
      const double at = box.left() + step * row->summary.firstClick.sinceStart().seconds() /
                                         record.binWidth.seconds();
      list_.line(Kind::line, {at, box.top() + em_}, {at, box.bottom() + 3}, view_.colours.accent,
                 2);
    }
  }

  void drawAxis() {
    const double level = out_.plot.top() - em_ * 0.7;
    list_.text(Ui::tr("Since the first click"), {em_ / 2, level}, view_.colours.faint);
    double free = 0;
    for (const Duration tick :
         {0_ms, 30_ms, 100_ms, 300_ms, 1_s, 3_s, 10_s, 30_s, 5_min, 1_h, 24_h}) {
      const QString text = qString(roundedDuration(tick));
      const QRectF words = list_.textBox(text, {x(tick) + 3, level});
      if (tick > std::max(100_ms, rows_.longestLife()) || words.left() < free ||
          words.right() > view_.size.width())
        continue;
      list_.line(Kind::line, {x(tick), words.top()}, {x(tick), out_.plot.bottom()},
                 view_.colours.rule);
      list_.text(text, {words.left(), level}, view_.colours.ink);
      free = words.right() + em_;
    }
  }

  void drawRows() {
    constexpr double kThinnest = 4;
    const auto count = static_cast<double>(rows_.size());
    const double perRow = std::min(em_ * 1.6, out_.plot.height() * view_.viewport.zoom / count);
    const double top = view_.viewport.start * count;
    const auto together = static_cast<std::size_t>(std::ceil(kThinnest / perRow));
    const double height = perRow * static_cast<double>(together);
    auto first = static_cast<std::size_t>(std::round(top));
    const std::size_t firstShown = first;
    // Rounded up by a hair, so that the last row is not lost when all of them just fit.
    const auto bands =
        static_cast<int>(std::ceil(out_.plot.height() / height - (together > 1 ? 0.001 : 0.5)));
    const double pitch = std::min(height, out_.plot.height() / std::max(1, bands));
    for (int band = 0; band < bands && first < rows_.size(); ++band, first += together) {
      drawRow(rows_[rows_.worstAmong(first, std::min(rows_.size(), first + together))],
              {0, out_.plot.top() + band * pitch, view_.size.width(), pitch});
    }
    QString range =
        Ui::tr("Rows %1 to %2 of %3")
            .arg(qString(groupedDigits(static_cast<std::int64_t>(firstShown) + 1)),
                 qString(groupedDigits(static_cast<std::int64_t>(std::min(first, rows_.size())))),
                 qString(groupedDigits(static_cast<std::int64_t>(rows_.size()))));
    if (together > 1) range += "  ·  " + Ui::tr("each line is the worst of %1").arg(together);
    if (rows_.size() > RunRecord::kMostTraced)
      range += "  ·  " +
               Ui::tr("marks for the first %1").arg(qString(groupedDigits(RunRecord::kMostTraced)));
    list_.text(range, {em_ / 2, em_ * 4.1}, view_.colours.ink, {true});
  }

  void drawRow(const IntentRow& row, const QRectF& box) {
    const IntentSummary& intent = row.summary;
    const QColor colour = view_.colours.of(intent.outcome);
    const double level = box.center().y();
    const bool readable = box.height() >= em_;
    QColor wash = intent.id == view_.selected ? view_.colours.accent : colour;
    wash.setAlpha(intent.id == view_.selected ? 70 : 26 * static_cast<int>(isHarm(intent.outcome)));
    list_.shapes.push_back(
        {.kind = Kind::fill, .box = box, .colour = wash, .subject = static_cast<int>(intent.id)});
    const double thickness = readable ? 2 : std::max(1.0, box.height() / 3);
    list_.fill({x({}), level - thickness / 2, x(intent.end - intent.firstClick) - x({}), thickness},
               view_.colours.tint(isHarm(intent.outcome) ? colour : view_.colours.faint, 0.55));
    if (readable) {
      list_.glyph(glyphOf(intent.outcome), {em_, level}, em_ * 0.36, colour);
      list_.text(QString::number(indexOf(intent.id)) + "  " + shown(describe(intent.outcome).label),
                 {em_ * 1.7, level}, isHarm(intent.outcome) ? colour : view_.colours.ink);
    } else if (isHarm(intent.outcome)) {
      list_.fill({em_ / 2, box.top(), out_.plot.left() - em_, box.height() - 1}, colour);
    }
    // Harm goes on top of whatever shares its pixels.
    const std::span<const RowMark> inTime = rows_.record().marksOf(row);
    std::vector marks(inTime.begin(), inTime.end());
    std::ranges::stable_partition(
        marks, [](const RowMark& mark) { return mark.kind != RowMark::Kind::surplus; });
    for (const RowMark& mark : marks) {
      const MarkLook& look = looks_.at(indexOf(mark.kind));
      const double at = x(mark.at - intent.firstClick);
      if (readable) {
        list_.glyph(look.glyph, {at, level}, em_ * 0.33, view_.colours.*look.tone);
      } else {
        list_.fill({at - 1.5, box.top(), 3, box.height() - 1}, view_.colours.*look.tone);
      }
    }
  }

  const OrderedRows& rows_;
  const RowsView& view_;
  RowsLayout out_;
  DrawList& list_;
  double em_;
  std::array<MarkLook, 8> looks_ = markLooks();
};

}  // namespace

OrderedRows::OrderedRows(std::shared_ptr<const RunRecord> record, RowOrder order)
    : record_(std::move(record)), order_(order) {
  outcomes_.reserve(record_->rows.size());
  for (std::size_t place = 0; place < record_->rows.size(); ++place) {
    const IntentSummary& intent = (*this)[place].summary;
    outcomes_.push_back(intent.outcome);
    longestLife_ = std::max(longestLife_, intent.end - intent.firstClick);
  }
}

const IntentRow& OrderedRows::operator[](std::size_t place) const {
  return record_->rows[order_ == RowOrder::worst_first ? record_->worstFirst[place] : place];
}

std::size_t OrderedRows::placeOf(IntentId intent) const {
  const IntentRow* row = record_->rowOf(intent);
  const auto index = static_cast<std::size_t>(row != nullptr ? row - record_->rows.data() : 0);
  return order_ == RowOrder::by_time
             ? index
             : static_cast<std::size_t>(std::ranges::find(record_->worstFirst, index) -
                                        record_->worstFirst.begin());
}

std::size_t OrderedRows::worstAmong(std::size_t first, std::size_t last) const {
  std::size_t worst = first;
  for (std::size_t place = first; place < last; ++place) {
    if (outcomes_[place] > outcomes_[worst]) worst = place;
  }
  return worst;
}

RowsLayout layOutRows(const OrderedRows& rows, const RowsView& view) {
  return RowsLayer(rows, view).build();
}

}  // namespace idemsim
