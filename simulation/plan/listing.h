#pragma once

// Writes a design's handlers as Lua that runs, and that ends as the design does.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/trace/legend.h"

namespace idemsim {

// What the script of a design has to allow for.
struct ListingFacts {
  bool mayLackId = false;
  bool mayLackToken = false;
  bool failsOpen = false;
  bool hasFencing = false;
};

// A layer's key, as the local variable that holds it. Where that is nil, the layer is bypassed.
struct ListedKey {
  // These two are `what`, for a request that has the key.
  std::string test(std::string_view what) const;
  std::string onlyThen(std::string_view what) const;

  std::string name;
  bool mayLackAtFirst = false;
  bool mayBeNil = false;
};

// One place in a script. Leading spaces in a line indent it, two to a level.
class Listing {
 public:
  using Rest = std::function<void(const Listing&)>;

  Listing(std::vector<CodeLine>& lines, const ListingFacts& facts)
      : lines_(&lines), facts_(facts) {}

  // For one layer: "cache." is spelt as its store, and `rest` lists the steps that it wraps.
  Listing ofLayer(const Legend::Layer& layer, bool isOwn, Rest rest = {}) const;
  Listing nested() const;
  // The steps within see this lock's grant.
  Listing holding(const ListedKey& lock) const;

  const ListingFacts& facts() const { return facts_; }
  const std::vector<std::string>& locks() const { return locks_; }
  // The layer's name in quotes, for a table of its own.
  std::string table() const { return '"' + layer_ + '"'; }
  // "cache", "memory" or "db.keys". A line that takes a step is given this by itself.
  std::string_view store() const;
  // A variable of the layer's: `usual`, unless the layer is the user's own.
  std::string variable(std::string_view usual) const;

  void line(std::string_view text, std::optional<PointId> step = {}) const;
  // Declares the key, which is the layer's name and these fields of the request.
  ListedKey key(std::string_view usual, const std::vector<std::string_view>& fields) const;
  // The same for a row, whose key is the fields alone.
  ListedKey rowKey(std::string_view usual, const std::vector<std::string_view>& fields) const;
  // Declares `results` as those of the call, and fails open or closed if the cache is down.
  void ask(const ListedKey& key, std::string_view results, std::string_view call,
           PointId step) const;
  // The same for a call whose result does not matter otherwise.
  void insist(const ListedKey& key, std::string_view call, PointId step) const;

  void rest() const { rest_(*this); }
  // The rest, with its `answer`, even if it throws. The lines that follow must return one.
  void restThenFinally() const;

 private:
  ListedKey declare(std::string_view usual, std::string_view prefix,
                    const std::vector<std::string_view>& fields) const;
  std::string whenDown(const ListedKey& key) const;

  std::vector<CodeLine>* lines_;
  ListingFacts facts_;
  int depth_ = 0;
  std::string layer_;
  bool isOwn_ = false;
  StoreId store_ = StoreId::cache;
  std::vector<std::string> locks_;
  Rest rest_;
};

// "5s", with its quotes.
std::string luaDuration(Duration duration);

}  // namespace idemsim
