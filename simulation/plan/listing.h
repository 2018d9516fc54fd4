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
    lines_.push_back(
        {depth_ + static_cast<int>(spaces / 2), std::string(text.substr(spaces)), step});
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
  std::function<void(int)> inner_;
};

}  // namespace idemsim
