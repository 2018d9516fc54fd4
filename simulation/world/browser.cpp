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

void Browser::storeForCode(std::string_view prefix, Id id, Id value, Duration ttl) {
  CodeData& code = world_.code;
  const Key key = code.keyOf(intent_, StoreId::cache, {}, std::string(prefix) + code.textOf(id));
  const Datum text{value.isNone() ? std::string("another user") : code.textOf(value)};
  storeInCache(key, {code.store(intent_, key, text).bits()}, ttl);
}

std::int64_t Browser::readNumberOfCode(std::string_view table, Id id) {
  const Key key = world_.code.keyOf(intent_, StoreId::database, table, world_.code.textOf(id));
  return StoredValue::inRow(readRow(key)).payload();
}

}  // namespace idemsim
