#pragma once

#include "simulation/scenario/settings.h"
#include "simulation/world/page.h"

namespace idemsim {

class World;
struct Intent;

// What a defence can see and do on a page. None of it takes time.
class Browser {
 public:
  Browser(World& world, Intent& intent, Page& page) : world_(world), intent_(intent), page_(page) {}

  Instant now() const;
  // When the user first clicked, on any page.
  Instant began() const;
  Actor actor() const { return {Role::page, static_cast<std::uint32_t>(page_.id.serial())}; }
  const Page& page() const { return page_; }
  // What the page's clicks will send.
  Request& request() { return page_.request; }
  // Which token this user's pages send.
  TokenKind tokenKind() const;

  Id freshId(IdKind kind);
  void storeInCache(const Key& key, CacheValue value, Duration ttl);
  std::optional<std::int64_t> readRow(const Key& key);
  // The same two for a handler that is code, whose keys are text: `prefix` and an id, or a table's.
  void storeForCode(std::string_view prefix, Id id, Id value, Duration ttl);
  std::int64_t readNumberOfCode(std::string_view table, Id id);

 private:
  World& world_;
  Intent& intent_;
  Page& page_;
};

}  // namespace idemsim
