#pragma once

#include "simulation/replay/run_record.h"
#include "ui/drawing/draw_list.h"
#include "ui/timeline/time_scale.h"

namespace idemsim {

enum class RowOrder : std::uint8_t { worst_first, by_time };

// A run's intents in the order shown.
class OrderedRows {
 public:
  OrderedRows(std::shared_ptr<const RunRecord> record, RowOrder order);

  const RunRecord& record() const { return *record_; }
  std::size_t size() const { return outcomes_.size(); }
  const IntentRow& operator[](std::size_t place) const;
  std::size_t placeOf(IntentId intent) const;
  // The place of the worst intent from `first` up to `last`.
  std::size_t worstAmong(std::size_t first, std::size_t last) const;
  Duration longestLife() const { return longestLife_; }

 private:
  std::shared_ptr<const RunRecord> record_;
  RowOrder order_;
  std::vector<Outcome> outcomes_;  // Packed, since a frame may scan them all.
  Duration longestLife_;
};

struct RowsView {
  QSizeF size;
  QFont font;
  Theme colours;
  Viewport viewport{};  // Down the rows.
  IntentId selected = IntentId::none;
};

struct RowsLayout {
  DrawList list;  // Its subjects are intents' numbers.
  QRectF plot;
};

// An overview of the whole run, then a row for each intent against the time since its first click.
// Rows too thin to see are folded, and the worst of them stands for all.
RowsLayout layOutRows(const OrderedRows& rows, const RowsView& view);

}  // namespace idemsim
