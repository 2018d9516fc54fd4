#include "simulation/scenario/luck_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

constexpr std::string_view kWholeIntent = "intent";
constexpr std::size_t kMostFixedDraws = 1000;

struct NamedPurpose {
  std::string_view name;
  Purpose purpose;
};

// Those of chances and delays. The rest choose evenly, and hold no rare luck.
constexpr std::array<NamedPurpose, 16> kFixable{{{"on_page", Purpose::on_page},
                                                 {"double_click", Purpose::double_click},
                                                 {"click_gap", Purpose::click_gap},
                                                 {"resubmit", Purpose::resubmit},
                                                 {"resubmit_after", Purpose::resubmit_after},
                                                 {"loss", Purpose::loss},
                                                 {"latency", Purpose::latency},
                                                 {"reply_latency", Purpose::reply_latency},
                                                 {"duplication", Purpose::duplication},
                                                 {"copy_latency", Purpose::copy_latency},
                                                 {"time", Purpose::work},
                                                 {"error", Purpose::error},
                                                 {"crash", Purpose::crash},
                                                 {"pause", Purpose::pause},
                                                 {"pause_for", Purpose::pause_length},
                                                 {"replica_lag", Purpose::replica_lag}}};

Purpose purposeNamed(const std::string& name) {
  std::vector<std::string> valid;
  for (const NamedPurpose& each : kFixable) {
    if (each.name == name) return each.purpose;
    valid.emplace_back(each.name);
  }
  throw BadInput(unknownName(name, valid));
}

TypedDraw parseDraw(const std::string& text) {
  const auto malformed = [&] {
    return BadInput(
        Text::tr(R"(Expected draws such as "response#2.loss=0", not "%1".)").arg(excerpt(text)));
  };
  const std::vector<std::string> sides = split(text, "=");
  const std::size_t dot = sides[0].rfind('.');
  if (sides.size() != 2 || dot == std::string::npos) throw malformed();
  TypedDraw draw{
      {}, 0, purposeNamed(canonicalName(sides[0].substr(dot + 1))), parseChance(sides[1]).share};
  const std::vector<std::string> place = split(canonicalName(sides[0].substr(0, dot)), "#");
  if (place.size() == 1 && place[0] == kWholeIntent) return draw;
  const std::int64_t nth = place.size() == 2 ? parseCount(place[1]) : 0;
  if (nth < 1 || nth > std::numeric_limits<std::int32_t>::max() || place[0].empty())
    throw malformed();
  draw.point = place[0];
  draw.nth = static_cast<std::uint32_t>(nth);
  return draw;
}

}  // namespace

std::vector<TypedDraw> parseLuck(std::string_view text) {
  std::vector<TypedDraw> draws;
  for (const std::string& word : split(text, " ,\t\r\n")) {
    if (word.empty()) continue;
    if (draws.size() == kMostFixedDraws)
      throw BadInput(Text::tr("At most %1 draws can be fixed.").arg(kMostFixedDraws));
    draws.push_back(parseDraw(word));
  }
  return draws;
}

std::string formatLuck(const std::vector<TypedDraw>& draws) {
  std::vector<std::string> words;
  for (const TypedDraw& draw : draws) {
    words.push_back(fmt::format(
        "{}.{}={}",
        draw.point.empty() ? std::string(kWholeIntent) : fmt::format("{}#{}", draw.point, draw.nth),
        std::ranges::find(kFixable, draw.purpose, &NamedPurpose::purpose)->name,
        formatNumber(draw.rank)));
  }
  return fmt::to_string(fmt::join(words, " "));
}

}  // namespace idemsim
