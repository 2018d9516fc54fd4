#pragma once

#include <map>
#include <optional>

#include "ui/timeline/scene.h"

namespace idemsim {

// The lanes of one episode: its actors in the order that a request travels, then each layer's keys,
// then each effect, and the replica if anything read it.
class Lanes {
 public:
  // Appends them to `lanes`.
  Lanes(const Episode& episode, std::vector<Lane>& lanes);

  std::size_t of(IntentId intent, Actor actor) const;
  std::size_t of(const Event& event) const { return of(event.intent, event.actor); }
  // None for a row of the business's own tables.
  std::optional<std::size_t> of(const Key& key) const;
  std::size_t of(const Event& event, const event::Judged& judged) const;
  // What the step talks to. None for one that has no lane, as a commit has not.
  std::optional<std::size_t> of(const Event& event, const event::StepLanded& step) const;
  std::size_t of(EffectId effect) const { return effects_.at(effect); }
  // The first lane of each.
  const std::map<LayerId, std::size_t>& layers() const { return layers_; }
  std::optional<std::size_t> outbox() const { return outbox_; }
  std::size_t first() const { return first_; }
  std::size_t last() const { return last_; }

 private:
  Author ownerOf(IntentId intent, Actor actor) const;
  QString placeOf(const Event& event) const;
  void addActors(std::vector<Lane>& lanes);
  void addLayer(LayerId layer, std::vector<Lane>& lanes);
  void addKeysOfCode(LayerId code, std::vector<Lane>& lanes);
  void addEffect(EffectId effect, std::vector<Lane>& lanes);
  void addOutbox(std::vector<Lane>& lanes);
  void addReplica(std::vector<Lane>& lanes);
  std::size_t ofLayer(const Event& event, LayerId layer, Key key) const;

  const Episode& episode_;
  const Legend& legend_;
  std::size_t first_;
  std::size_t last_ = 0;
  std::map<Author, std::size_t> actors_;
  std::map<Author, Pod> pods_;
  std::map<Key, std::size_t> keys_;
  std::map<LayerId, std::size_t> layers_;
  std::map<EffectId, std::size_t> effects_;
  std::optional<std::size_t> outbox_;
  std::optional<std::size_t> replica_;
};

}  // namespace idemsim
