#include "ui/timeline/lanes.h"

#include <ranges>

#include "ui/common/words.h"

namespace idemsim {

// A hop has one lane for all its calls, and a page shares that of the first click.
Author Lanes::ownerOf(IntentId intent, Actor actor) const {
  if (episode_.legend->lanes[actor.role].isHop) return {intent, {actor.role, 1}};
  return {intent, actor.role <= Role::page ? Actor{Role::click, 1} : actor};
}

Lanes::Lanes(const Episode& episode, std::vector<Lane>& lanes)
    : episode_(episode), first_(lanes.size()) {
  addActors(lanes);
  const Legend& legend = *episode.legend;
  for (const LayerId layer : legend.layersInOrder) addLayer(layer, lanes);
  for (const Legend::Effect& effect : legend.effects | std::views::reverse) {
    if (effect.needed && stores_.emplace(effect.store, lanes.size()).second)
      lanes.push_back({shown(legend.stores[effect.store])});
  }
}

void Lanes::addActors(std::vector<Lane>& lanes) {
  std::map<Author, Instant> firstSeen;
  for (const Event& event : episode_.events)
    firstSeen.emplace(ownerOf(event.intent, event.actor), event.at);
  for (const auto& [author, at] : firstSeen) {
    Lane lane{
        shown(episode_.legend->lanes[author.actor.role].title.arg(author.actor.number)), {}, at};
    if (!episode_.neighbours.empty())
      lane.subtitle = Ui::tr("intent %1").arg(indexOf(author.intent));
    if (author.intent != episode_.summary.id) lane.tone = &Theme::faint;
    actors_[author] = lanes.size();
    lanes.push_back(lane);
  }
}

void Lanes::addLayer(LayerId layer, std::vector<Lane>& lanes) {
  const QString title = shown(episode_.layer(layer).label);
  layers_[layer] = lanes.size();
  for (const Event& event : episode_.events) {
    const auto* changed = event.as<event::KeyChanged>();
    if (changed == nullptr || changed->key.layer() != layer ||
        !keys_.emplace(changed->key, lanes.size()).second)
      continue;
    const QString name = qString(episode_.legend->nameOf(changed->key));
    lanes.push_back(
        {title, name.section(':', 1), lanes.size() == layers_[layer] ? Instant() : event.at});
  }
  if (lanes.size() == layers_[layer]) lanes.push_back({title});
}

std::size_t Lanes::of(IntentId intent, Actor actor) const {
  const auto found = actors_.find(ownerOf(intent, actor));
  return found != actors_.end() ? found->second : first_;
}

std::optional<std::size_t> Lanes::of(const Key& key) const {
  if (const auto found = keys_.find(key); found != keys_.end()) return found->second;
  const auto layer = key.belongsToLayer() ? layers_.find(key.layer()) : layers_.end();
  return layer != layers_.end() ? std::optional(layer->second) : std::nullopt;
}

std::size_t Lanes::of(const event::Judged& judged) const {
  const auto found = keys_.find(judged.key);
  return found != keys_.end() ? found->second : layers_.at(judged.layer);
}

}  // namespace idemsim
