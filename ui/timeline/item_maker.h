#pragma once

#include "ui/timeline/lanes.h"

namespace idemsim {

// What the makers of a scene's items share. A reference to an item lasts until the next is added.
class ItemMaker {
 public:
  ItemMaker(const Episode& episode, const Lanes& lanes, std::vector<SceneItem>& items)
      : episode_(episode), lanes_(lanes), items_(items) {}

 protected:
  using Form = SceneItem::Form;
  using Weight = SceneItem::Weight;

  // At the event's time, in its actor's lane.
  SceneItem& item(const Event& event, Form form, Tone tone, const QString& legend = {});
  SceneItem& mark(const Event& event, Glyph glyph, Tone tone, const QString& text, Weight weight,
                  const QString& legend);
  static void label(SceneItem& item, const QString& text, Weight weight);
  static SceneItem& inLane(std::size_t lane, SceneItem& item);

  const PointSpec& point(PointId id) const { return episode_.point(id); }
  static Author authorOf(const Event& event) { return {event.intent, event.actor}; }
  static QString length(Duration duration);

  const Episode& episode_;
  const Lanes& lanes_;
  std::vector<SceneItem>& items_;
};

}  // namespace idemsim
