#include "ui/timeline/lanes.h"

#include "simulation/scenario/settings.h"
#include "simulation/story/layer_worth.h"
#include "simulation/story/names.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// A hop has one lane for all its calls, and a page shares that of the first click.
Author laneOwner(IntentId intent, Actor actor) {
  if (actor.role == Role::gateway || actor.role == Role::rpc) return {intent, {actor.role, 1}};
  return {intent, actor.role <= Role::page ? Actor{Role::click, 1} : actor};
}

}  // namespace

Lanes::Lanes(const Episode& episode, std::vector<Lane>& lanes)
    : episode_(episode), first_(lanes.size()) {
  addActors(lanes);
  for (const LayerId layer : layersInOrder(episode.scenario, *episode.catalogue))
    addLayer(layer, lanes);
  if (episode.scenario.isOn(settings::payment::kPart)) {
    provider_ = lanes.size();
    lanes.push_back({Ui::tr("Provider")});
  }
  database_ = lanes.size();
  lanes.push_back({Ui::tr("Database")});
}

void Lanes::addActors(std::vector<Lane>& lanes) {
  std::map<Author, Instant> firstSeen;
  for (const Event& event : episode_.events)
    firstSeen.emplace(laneOwner(event.intent, event.actor), event.at);
  for (const auto& [author, at] : firstSeen) {
    const bool isJob =
        author.actor.role == Role::click && episode_.scenario.isOn(settings::scheduler::kPart);
    Lane lane{
        isJob ? Ui::tr("Instance %1").arg(author.actor.number) : shown(actorName(author.actor)),
        {},
        at};
    if (!episode_.neighbours.empty())
      lane.subtitle = Ui::tr("intent %1").arg(indexOf(author.intent));
    if (author.intent != episode_.summary.id) lane.tone = &Theme::faint;
    actors_[author] = lanes.size();
    lanes.push_back(lane);
  }
}

void Lanes::addLayer(LayerId layer, std::vector<Lane>& lanes) {
  const Catalogue& catalogue = *episode_.catalogue;
  const QString title = shown(catalogue.defence(layer).label);
  layers_[layer] = lanes.size();
  for (const Event& event : episode_.events) {
    const auto* changed = event.as<event::KeyChanged>();
    if (changed == nullptr || changed->key.layer() != layer ||
        !keys_.emplace(changed->key, lanes.size()).second)
      continue;
    const QString name = qString(keyName(changed->key, episode_.scenario, catalogue));
    lanes.push_back(
        {title, name.section(':', 1), lanes.size() == layers_[layer] ? Instant() : event.at});
  }
  if (lanes.size() == layers_[layer]) lanes.push_back({title});
}

std::size_t Lanes::of(IntentId intent, Actor actor) const {
  const auto found = actors_.find(laneOwner(intent, actor));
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
