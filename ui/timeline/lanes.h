#pragma once

#include <map>
#include <optional>

#include "ui/timeline/scene.h"

namespace idemsim {

// The lanes of one episode: its actors in the order that a request travels, then each layer's keys,
// then where effects land.
class Lanes {
 public:
  // Appends them to `lanes`.
  Lanes(const Episode& episode, std::vector<Lane>& lanes);

  std::size_t of(IntentId intent, Actor actor) const;
  std::size_t of(const Event& event) const { return of(event.intent, event.actor); }
  // None for a row that no layer owns.
  std::optional<std::size_t> of(const Key& key) const;
  std::size_t of(const event::Judged& judged) const;
  std::size_t of(StoreId store) const { return stores_.at(store); }
  // The first lane of each.
  const std::map<LayerId, std::size_t>& layers() const { return layers_; }
  std::size_t first() const { return first_; }
  std::size_t last() const { return of(StoreId::database); }

 private:
  Author ownerOf(IntentId intent, Actor actor) const;
  void addActors(std::vector<Lane>& lanes);
  void addLayer(LayerId layer, std::vector<Lane>& lanes);

  const Episode& episode_;
  std::size_t first_;
  std::map<Author, std::size_t> actors_;
  std::map<Key, std::size_t> keys_;
  std::map<LayerId, std::size_t> layers_;
  std::map<StoreId, std::size_t> stores_;
};

}  // namespace idemsim
