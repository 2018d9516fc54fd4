#include "simulation/plan/listing.h"

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"

namespace idemsim {

std::string ListedKey::test(std::string_view what) const {
  return mayBeNil ? fmt::format("{} and {}", name, what) : std::string(what);
}

std::string ListedKey::onlyThen(std::string_view what) const {
  return mayBeNil ? fmt::format("if {} then {} end", name, what) : std::string(what);
}

Listing Listing::ofLayer(const Legend::Layer& layer, bool isOwn, Rest rest) const {
  Listing own = *this;
  own.layer_ = layer.name;
  own.isOwn_ = isOwn;
  own.store_ = layer.store;
  own.rest_ = std::move(rest);
  return own;
}

Listing Listing::nested() const {
  Listing inner = *this;
  ++inner.depth_;
  return inner;
}

Listing Listing::holding(const ListedKey& lock) const {
  Listing inner = *this;
  if (!facts_.hasFencing) return inner;
  line(fmt::format("local {}_grant = {}", lock.name, lock.test("next_number()")));
  inner.locks_.push_back(lock.name);
  return inner;
}

std::string_view Listing::store() const {
  if (store_ == StoreId::cache) return "cache";
  return store_ == StoreId::memory ? "memory" : "db.keys";
}

std::string Listing::variable(std::string_view usual) const {
  return isOwn_ ? layer_ + "_key" : std::string(usual);
}

void Listing::line(std::string_view text, std::optional<PointId> step) const {
  const std::size_t spaces = text.find_first_not_of(' ');
  std::string code(text.substr(spaces));
  if (const std::size_t call = code.find("cache."); step && call != std::string::npos)
    code.replace(call, code.find('.', call) - call, store());
  lines_->push_back({depth_ + static_cast<int>(spaces / 2), std::move(code), step});
}

ListedKey Listing::declare(std::string_view usual, std::string_view prefix,
                           const std::vector<std::string_view>& fields) const {
  ListedKey key{variable(usual)};
  std::string lacking;
  std::string text = prefix.empty() ? "" : fmt::format("\"{}:\" .. ", prefix);
  for (const std::string_view& field : fields) {
    text += fmt::format("{}req.{}", &field == fields.data() ? "" : " .. \":\" .. ", field);
    if ((field == "id" && facts_.mayLackId) || (field == "token" && facts_.mayLackToken))
      lacking = fmt::format("req.{} and ", field);
  }
  key.mayBeNil = key.mayLackAtFirst = !lacking.empty();
  line(fmt::format("local {} = {}{}", key.name, prefix.empty() && fields.size() == 1 ? "" : lacking,
                   text));
  return key;
}

ListedKey Listing::key(std::string_view usual, const std::vector<std::string_view>& fields) const {
  ListedKey key = declare(usual, layer_, fields);
  key.mayBeNil |= facts_.failsOpen && store_ == StoreId::cache;
  return key;
}

ListedKey Listing::rowKey(std::string_view usual,
                          const std::vector<std::string_view>& fields) const {
  return declare(usual, {}, fields);
}

std::string Listing::whenDown(const ListedKey& key) const {
  return facts_.failsOpen ? key.name + " = nil" : "return ERROR";
}

void Listing::ask(const ListedKey& key, std::string_view results, std::string_view call,
                  PointId step) const {
  if (key.mayLackAtFirst && results.find(',') != std::string_view::npos) {
    line(fmt::format("local {}", results));
    line(key.onlyThen(fmt::format("{} = {}", results, call)), step);
  } else {
    line(fmt::format("local {} = {}", results,
                     key.mayLackAtFirst ? key.test(call) : std::string(call)),
         step);
  }
  if (store_ == StoreId::cache)
    line(fmt::format("if {} == DOWN then {} end", results.substr(0, results.find(',')),
                     whenDown(key)));
}

void Listing::insist(const ListedKey& key, std::string_view call, PointId step) const {
  line(store_ == StoreId::cache
           ? fmt::format("if {} == DOWN then {} end", key.test(call), whenDown(key))
           : key.onlyThen(call),
       step);
}

void Listing::restThenFinally() const {
  line("local answer = try(function()");
  rest_(nested());
  line("end)");
}

std::string luaDuration(Duration duration) { return '"' + formatDuration(duration) + '"'; }

}  // namespace idemsim
