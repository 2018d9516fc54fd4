#pragma once

// What a map shows of a system: its parts in order, but not yet in pixels.

#include <map>
#include <optional>
#include <vector>

#include "simulation/scenario/catalogue.h"
#include "simulation/trace/legend.h"
#include "ui/common/marks.h"

namespace idemsim {

enum class PartKind : std::uint8_t {
  caller,
  hop,
  handler,
  broker,
  layer,
  transaction,
  commit,
  work,
  effect,
  publish,
  outbox,
  calls,  // That code makes to one store.
  store,
};

// Names a part of a system. It stays the same while other parts come, go and move.
struct PartId {
  PartKind kind = PartKind::caller;
  std::string name{};           // As a scenario spells it.
  Role handler = Role::nobody;  // Of a step that both handlers can have.
  int nth = 0;                  // Of one that a handler can have twice.

  bool operator==(const PartId&) const = default;
};

struct MapPart {
  PartId id;
  QString title;
  QString detail{};                   // The setting that matters most.
  std::vector<std::string> tables{};  // Where its settings are.
};

// A stop on a request's way.
struct Station : MapPart {
  Role role = Role::nobody;            // Whose step it is, or who it is.
  std::optional<std::size_t> place{};  // Among its handler's steps. A guard has none.
  std::optional<PointId> link{};       // That leads to it.
  std::optional<LayerId> layer{};
  std::optional<EffectId> effect{};  // That it is, or that it guards from within.
  std::optional<StoreId> store{};
  bool refused = false;  // It is listed where it cannot run.

  bool isGuard() const { return layer && effect; }
  bool isInHandler() const { return Actor{role}.isExecution(); }
};

struct SystemMap {
  std::optional<std::size_t> find(const PartId& id) const;
  // A station or a store; null if there is no such part.
  const MapPart* part(const PartId& id) const;

  std::vector<Station> stations;  // In the order that a request meets them.
  std::map<StoreId, MapPart> stores;
};

// In the present language. The scenario need not be free of conflicts, so an editor can show it.
SystemMap systemMapOf(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
