#include "simulation/world/browser.h"

#include "simulation/world/world.h"

namespace idemsim {

Instant Browser::now() const { return world_.now(); }
Instant Browser::began() const { return intent_.ledger.began(now()); }
TokenKind Browser::tokenKind() const { return intent_.token; }
Id Browser::freshId(IdKind kind) { return intent_.freshId(kind); }

void Browser::storeInCache(const Key& key, CacheValue value, Duration ttl) {
  world_.cache.issue(intent_, actor(), CacheCommand::set(key, value, ttl));
}

std::optional<std::int64_t> Browser::readRow(const Key& key) {
  Row& row = world_.database.row(intent_, key);
  const OlderRow* older = world_.database.onReplica(row);
  return older != nullptr ? older->value : row.value;
}

}  // namespace idemsim
