#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "simulation/trace/legend.h"

namespace idemsim {

// Pseudocode of a handler as it is configured. Leading spaces in a line indent it, two to a level.
class Listing {
 public:
  // `inner` lists the rest of the handler.
  Listing(std::vector<CodeLine>& lines, int depth, std::function<void(int depth)> inner = {})
      : lines_(lines), depth_(depth), inner_(std::move(inner)) {}

  void line(std::string_view text, std::optional<PointId> step = {}) const {
    const std::size_t spaces = text.find_first_not_of(' ');
    std::string code(text.substr(spaces));
    if (const std::size_t call = code.find("cache.");
        call != std::string::npos && store_ != "cache")
      code.replace(call, code.find('.', call) - call, store_);
    lines_.push_back({depth_ + static_cast<int>(spaces / 2), std::move(code), step});
  }
  // The same, with "cache." spelt as this store.
  Listing keptIn(StoreId store) const {
    Listing kept = *this;
    if (store != StoreId::cache) kept.store_ = store == StoreId::database ? "db" : "memory";
    return kept;
  }
  void rest() const { inner_(depth_); }
  // The rest, then whatever lines follow, however the rest ends.
  void restThenFinally() const {
    line("try:");
    inner_(depth_ + 1);
    line("finally:");
  }
  Listing nested() const { return {lines_, depth_ + 1}; }

 private:
  std::vector<CodeLine>& lines_;
  int depth_;
  std::string_view store_ = "cache";
  std::function<void(int)> inner_;
};

}  // namespace idemsim
