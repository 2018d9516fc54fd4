#include "simulation/world/browser.h"

#include "simulation/world/world.h"

namespace idemsim {

Instant Browser::now() const { return world_.now(); }
TokenKind Browser::tokenKind() const { return intent_.token; }
Id Browser::freshId(IdKind kind) { return intent_.freshId(kind); }

void Browser::storeInCache(const Key& key, CacheValue value, Duration ttl) {
  world_.cache.issue(intent_, actor(), CacheCommand::set(key, value, ttl));
}

std::optional<std::int64_t> Browser::readRow(const Key& key) {
  return world_.database.row(intent_, key).value;
}

}  // namespace idemsim
