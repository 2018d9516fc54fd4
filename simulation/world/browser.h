#pragma once

#include "simulation/world/intent.h"

namespace idemsim {

// What a defence can see and do on a page. None of it takes time.
class Browser {
 public:
  Browser(World& world, Intent& intent, Page& page) : world_(world), intent_(intent), page_(page) {}

  Instant now() const;
  Actor actor() const { return {Role::page, static_cast<std::uint32_t>(page_.id.serial())}; }
  const Page& page() const { return page_; }
  // What the page's clicks will send.
  Request& request() { return page_.request; }
  // Which token this user's pages send.
  TokenKind tokenKind() const { return intent_.token; }

  Id freshToken() { return intent_.freshId(IdKind::token); }
  void storeInCache(const Key& key, CacheValue value, Duration ttl);
  std::optional<std::int64_t> readRow(const Key& key);

 private:
  World& world_;
  Intent& intent_;
  Page& page_;
};

}  // namespace idemsim
