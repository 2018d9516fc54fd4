#include "ui/timeline/item_maker.h"

#include "simulation/kernel/quantities.h"
#include "ui/common/words.h"

namespace idemsim {

SceneItem& ItemMaker::item(const Event& event, Form form, Tone tone, const QString& legend) {
  const std::size_t lane = lanes_.of(event);
  return items_.emplace_back(SceneItem{.form = form,
                                       .lane = lane,
                                       .toLane = lane,
                                       .from = event.at,
                                       .to = event.at,
                                       .tone = tone,
                                       .legend = legend,
                                       .episode = &episode_,
                                       .event = episode_.indexOfEvent(event)});
}

SceneItem& ItemMaker::mark(const Event& event, Glyph glyph, Tone tone, const QString& text,
                           Weight weight, const QString& legend) {
  SceneItem& added = item(event, Form::mark, tone, legend);
  added.glyph = glyph;
  label(added, text, weight);
  return added;
}

void ItemMaker::label(SceneItem& item, const QString& text, Weight weight) {
  item.label = text;
  item.weight = weight;
}

SceneItem& ItemMaker::inLane(std::size_t lane, SceneItem& item) {
  item.lane = item.toLane = lane;
  return item;
}

QString ItemMaker::length(Duration duration) { return qString(roundedDuration(duration)); }

}  // namespace idemsim
