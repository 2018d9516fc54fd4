#include "ui/timeline/lanes.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "ui/common/words.h"

namespace idemsim {
namespace {

// The relay comes between the service and the messages that it publishes.
auto travelOrder(const Author& author) {
  const bool isRelay = author.actor.role == Role::relay;
  return std::tuple(author.intent, isRelay ? Role::service : author.actor.role, isRelay,
                    author.actor.number);
}

// A node's memory needs a lane even if it was only looked in, or the look would seem to go to
// another node.
const Key* keyWithALane(const Event& event) {
  if (const auto* changed = event.as<event::KeyChanged>()) return &changed->key;
  const auto* step = event.as<event::StepLanded>();
  return step != nullptr && step->key.pod != Pod::none ? &step->key : nullptr;
}

// Beside a place there is room for a key only where it tells two lanes apart.
void dropNeedlessKeys(std::span<Lane> lanes) {
  for (Lane& lane : lanes) {
    if (!lane.place.isEmpty() && std::ranges::count(lanes, lane.place, &Lane::place) == 1)
      lane.subtitle.clear();
  }
}

Text nodeName(const Legend& legend, Pod pod) {
  return legend.pods > 1 && pod != Pod::none ? Text::tr("node %1").arg(indexOf(pod)) : Text();
}

}  // namespace

// A hop has one lane for all its calls, and a page shares that of the first click.
Author Lanes::ownerOf(IntentId intent, Actor actor) const {
  if (legend_.lanes[actor.role].isHop) return {intent, {actor.role, 1}};
  return {intent, actor.role <= Role::page ? Actor{Role::click, 1} : actor};
}

Lanes::Lanes(const Episode& episode, std::vector<Lane>& lanes)
    : episode_(episode), legend_(*episode.legend), first_(lanes.size()) {
  addActors(lanes);
  for (const LayerId layer : legend_.layersInOrder) addLayer(layer, lanes);
  addOutbox(lanes);
  for (const EffectId effect : legend_.effectsInOrder) addEffect(effect, lanes);
  addReplica(lanes);
  last_ = lanes.size() - 1;
}

// Where the event shows its actor to be, if it does.
QString Lanes::placeOf(const Event& event) const {
  if (const auto* began = event.as<event::Began>())
    return event.actor.role == Role::relay ? QString() : shown(nodeName(legend_, began->pod));
  const auto* message = event.as<event::MessageChanged>();
  if (message == nullptr || message->state != MessageState::stored) return {};
  return shown(commaList(
      {legend_.renamedStores.contains(StoreId::queue) ? legend_.stores[StoreId::queue] : Text(),
       message->place ? placeName(*message->place) : Text()}));
}

void Lanes::addActors(std::vector<Lane>& lanes) {
  const auto comesFirst = [](const Author& one, const Author& other) {
    return travelOrder(one) < travelOrder(other);
  };
  std::map<Author, Lane, decltype(comesFirst)> seen;
  for (const Event& event : episode_.events) {
    const Author owner = ownerOf(event.intent, event.actor);
    Lane& lane = seen.try_emplace(owner, Lane{.title = {}, .appears = event.at}).first->second;
    if (lane.place.isEmpty()) lane.place = placeOf(event);
    if (const auto* began = event.as<event::Began>()) pods_[owner] = began->pod;
  }
  for (auto& [author, lane] : seen) {
    lane.title = shown(legend_.nameOf(author.actor));
    if (!episode_.neighbours.empty())
      lane.subtitle = Ui::tr("intent %1").arg(indexOf(author.intent));
    if (author.intent != episode_.summary.id) lane.tone = &Theme::faint;
    actors_[author] = lanes.size();
    lanes.push_back(lane);
  }
}

// A lane for each key and row that it names, up to a number that can still be read.
void Lanes::addKeysOfCode(LayerId code, std::vector<Lane>& lanes) {
  constexpr std::size_t kMostLanes = 12;
  const std::size_t first = layers_[code] = lanes.size();
  for (const Event& event : episode_.events) {
    const Key key = std::visit(
        [](const auto& detail) {
          if constexpr (requires { detail.key; }) return detail.key;
          return Key();
        },
        event.detail);
    const StoreId store = key.storeOfText();
    if (!key.isText() || store == StoreId::provider || store > StoreId::memory ||
        keys_.contains(key))
      continue;
    if (lanes.size() - first < kMostLanes) {
      const Glossary::KeyName name = legend_.glossary->nameOf(key);
      lanes.push_back(
          {.title = name.table.empty() ? shown(legend_.stores[store]) : qString(name.table),
           .place = shown(nodeName(legend_, key.pod)),
           .subtitle = qString(name.key),
           .appears = lanes.size() == first ? Instant() : event.at});
    } else {
      lanes.back().title = Ui::tr("Other keys");
      lanes.back().subtitle.clear();
    }
    keys_[key] = lanes.size() - 1;
  }
  if (lanes.size() == first) lanes.push_back({shown(episode_.layer(code).label)});
}

void Lanes::addLayer(LayerId layer, std::vector<Lane>& lanes) {
  if (layer == legend_.codeLayer) return addKeysOfCode(layer, lanes);
  const QString title = shown(episode_.layer(layer).label);
  const StoreId store = episode_.layer(layer).store;
  const bool goesWithoutSaying = store == StoreId::cache && !legend_.renamedStores.contains(store);
  layers_[layer] = lanes.size();
  for (const Event& event : episode_.events) {
    const Key* key = keyWithALane(event);
    if (key == nullptr || key->layer() != layer || !keys_.emplace(*key, lanes.size()).second)
      continue;
    lanes.push_back(
        {.title = title,
         .place = shown(commaList(
             {goesWithoutSaying ? Text() : legend_.stores[store], nodeName(legend_, key->pod)})),
         .subtitle = shown(legend_.wordsForIds(Key(key->space, key->first, key->second))),
         .appears = lanes.size() == layers_[layer] ? Instant() : event.at});
  }
  if (lanes.size() == layers_[layer]) lanes.push_back({title});
  dropNeedlessKeys(std::span(lanes).subspan(layers_[layer]));
}

void Lanes::addOutbox(std::vector<Lane>& lanes) {
  if (std::ranges::count(legend_.listing, Role::relay, &CodeLine::handler) == 0) return;
  const Lane lane{Ui::tr("Outbox"), shown(legend_.stores[StoreId::database])};
  outbox_ = lanes.size();
  for (const Event& event : episode_.events) {
    const auto* row = event.as<event::RowChanged>();
    if (row == nullptr || row->key.space != KeySpace::outbox ||
        !keys_.emplace(row->key, lanes.size()).second)
      continue;
    Lane& added = lanes.emplace_back(lane);
    added.subtitle = shown(legend_.wordsForIds(row->key));
    if (keys_.at(row->key) != outbox_) added.appears = event.at;
  }
  if (lanes.size() == outbox_) lanes.push_back(lane);
  dropNeedlessKeys(std::span(lanes).subspan(*outbox_));
}

void Lanes::addEffect(EffectId effect, std::vector<Lane>& lanes) {
  const Legend::Effect& named = legend_.effects[effect];
  const QString store = shown(legend_.stores[named.store]);
  effects_[effect] = lanes.size();
  if (legend_.hasOnlyUsualEffects()) return lanes.push_back({store});
  // An outside effect of the user's own is a store by itself, under the same name.
  lanes.push_back({shown(named.label), named.store > StoreId::memory ? Ui::tr("Outside") : store});
}

void Lanes::addReplica(std::vector<Lane>& lanes) {
  const auto readsIt = [](const Event& event) {
    const auto* step = event.as<event::StepLanded>();
    return step != nullptr && step->onReplica;
  };
  if (std::ranges::none_of(episode_.events, readsIt)) return;
  replica_ = lanes.size();
  lanes.push_back({Ui::tr("Replica"), shown(legend_.stores[StoreId::database])});
}

std::size_t Lanes::of(IntentId intent, Actor actor) const {
  const auto found = actors_.find(ownerOf(intent, actor));
  return found != actors_.end() ? found->second : first_;
}

std::optional<std::size_t> Lanes::of(const Key& key) const {
  if (const auto found = keys_.find(key); found != keys_.end()) return found->second;
  if (key.isNone() || key.isText() || !key.belongsToLayer() || !layers_.contains(key.layer()))
    return std::nullopt;
  return layers_.at(key.layer());
}

// A verdict names its key without saying whose memory that is in.
std::size_t Lanes::ofLayer(const Event& event, LayerId layer, Key key) const {
  const auto pod = pods_.find({event.intent, event.actor});
  if (episode_.layer(layer).store == StoreId::memory && pod != pods_.end()) key.pod = pod->second;
  const auto found = keys_.find(key);
  return found != keys_.end() ? found->second : layers_.at(layer);
}

std::size_t Lanes::of(const Event& event, const event::Judged& judged) const {
  if (judged.layer == legend_.codeLayer) return of(judged.key).value_or(of(event));
  return ofLayer(event, judged.layer, judged.key);
}

std::optional<std::size_t> Lanes::of(const Event& event, const event::StepLanded& step) const {
  if (step.onReplica) return replica_;
  const std::string& point = episode_.point(step.point).name;
  for (const EffectId effect : legend_.effectsInOrder) {
    if (legend_.effects[effect].name == point) return of(effect);
  }
  if (!step.key.isNone() && !step.key.belongsToLayer() && effects_.contains(EffectId::write))
    return of(EffectId::write);
  if (const std::optional<std::size_t> lane = of(step.key)) return lane;
  // One that waits for a row has not reached its key, and a function of several has none.
  if (legend_.codeLayer && step.point > PointId::outbox_mark) {
    const auto inStore = std::ranges::find_if(keys_, [&](const auto& each) {
      return each.first.isText() && each.first.storeOfText() == legend_.pointStores[step.point];
    });
    if (inStore != keys_.end()) return inStore->second;
  }
  for (const LayerId layer : legend_.layersInOrder) {
    if (point.starts_with(episode_.layer(layer).name + '.')) return ofLayer(event, layer, step.key);
  }
  return std::nullopt;
}

}  // namespace idemsim
