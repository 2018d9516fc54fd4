#include "simulation/scenario/raw_value.h"

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

bool isWrapped(std::string_view text, char open, char close) {
  return text.size() >= 2 && text.front() == open && text.back() == close;
}

std::string_view inside(std::string_view text) { return text.substr(1, text.size() - 2); }

std::string unquoted(std::string_view text) {
  const bool quoted = isWrapped(text, '"', '"') || isWrapped(text, '\'', '\'');
  return std::string(quoted ? inside(text) : text);
}

RawList itemsOf(std::string_view text) {
  RawList items;
  for (const std::string& item : split(text, ",;")) {
    if (!item.empty()) items.push_back(unquoted(item));
  }
  return items;
}

}  // namespace

RawValue rawFromTyped(std::string_view typed) {
  typed = trimmed(typed);
  if (isWrapped(typed, '[', ']')) return itemsOf(inside(typed));
  if (!isWrapped(typed, '{', '}')) return unquoted(typed);
  RawTable table;
  for (const std::string& item : itemsOf(inside(typed))) {
    const std::vector<std::string> sides = split(item, "=:");
    if (sides.size() != 2) {
      throw BadInput(Text::tr("Expected name = value, not \"%1\".").arg(excerpt(item)));
    }
    table.emplace_back(unquoted(sides[0]), unquoted(sides[1]));
  }
  return table;
}

}  // namespace idemsim
