#include "simulation/workshop/code_change.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/plan/compile.h"
#include "simulation/replay/as_code.h"

namespace idemsim {
namespace {

using SourceLines = std::vector<std::string_view>;
using LineKind = ChangedLine::Kind;

SourceLines sourceLines(std::string_view text) {
  SourceLines lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::size_t marginOf(std::string_view line) { return line.find_first_not_of(" \t"); }

template <class Test>
CodeChange withGapsWhere(const CodeChange& change, const Test& isLeftOut) {
  CodeChange shorter;
  for (std::size_t i = 0; i < change.size(); ++i) {
    if (!isLeftOut(i) && change[i].kind != LineKind::gap) {
      shorter.push_back(change[i]);
    } else if (shorter.empty() || shorter.back().kind != LineKind::gap) {
      shorter.push_back({LineKind::gap});
    }
  }
  return shorter;
}

bool isAltered(const ChangedLine& line) {
  return line.kind == LineKind::added || line.kind == LineKind::removed;
}

// At the margin of its own line, or after a type: a call has "= ", "return " or a dot before it.
bool declares(std::string_view line, std::string_view name) {
  const std::size_t bracket = line.find('(');
  return bracket != std::string_view::npos && !trimmed(line).ends_with(';') &&
         line.substr(0, bracket).ends_with(" " + std::string(name)) && line.find('=') > bracket &&
         !trimmed(line).starts_with("return ") && !trimmed(line).starts_with('*') &&
         !trimmed(line).starts_with('/');
}

}  // namespace

CodeChange changeBetween(std::string_view before, std::string_view after) {
  // The table below grows with the product of the lengths. Later lines count as changed.
  constexpr std::size_t kMostCompared = 1'000;
  const SourceLines old = sourceLines(before);
  const SourceLines now = sourceLines(after);
  const std::size_t rows = std::min(old.size(), kMostCompared);
  const std::size_t columns = std::min(now.size(), kMostCompared);
  // The most lines that can be kept from each pair of places on.
  std::vector kept(rows + 1, std::vector<std::uint16_t>(columns + 1));
  for (std::size_t i = rows; i-- > 0;) {
    for (std::size_t j = columns; j-- > 0;) {
      kept[i][j] = trimmed(old[i]) == trimmed(now[j])
                       ? static_cast<std::uint16_t>(kept[i + 1][j + 1] + 1)
                       : std::max(kept[i + 1][j], kept[i][j + 1]);
    }
  }
  CodeChange change;
  for (std::size_t i = 0, j = 0; i < old.size() || j < now.size();) {
    const bool both = i < old.size() && j < now.size();
    if (both && trimmed(old[i]) == trimmed(now[j])) {
      change.push_back({LineKind::kept, std::string(now[j++])});
      ++i;
    } else if (i < old.size() && (i >= rows || j >= columns || kept[i + 1][j] >= kept[i][j + 1])) {
      change.push_back({LineKind::removed, std::string(old[i++])});
    } else {
      change.push_back({LineKind::added, std::string(now[j++])});
    }
  }
  return change;
}

bool altersAnything(const CodeChange& change) { return std::ranges::any_of(change, isAltered); }

CodeChange withContext(const CodeChange& change, std::size_t context) {
  return withGapsWhere(change, [&](std::size_t place) {
    for (std::size_t i = place - std::min(place, context);
         i <= place + context && i < change.size(); ++i) {
      if (isAltered(change[i])) return false;
    }
    return true;
  });
}

CodeChange withoutRemoved(const CodeChange& change) {
  return withGapsWhere(change,
                       [&](std::size_t place) { return change[place].kind == LineKind::removed; });
}

std::string markedText(const CodeChange& change) {
  const EnumArray<LineKind::gap, const char*> signs{{"  ", "- ", "+ ", "  …"}};
  const bool isMarked = altersAnything(change);
  std::string text;
  for (const ChangedLine& line : change) {
    if (isMarked || line.kind == LineKind::gap) text += signs[line.kind];
    text += line.text + "\n";
  }
  if (!text.empty()) text.pop_back();
  return text;
}

std::string luaOf(const Scenario& scenario, const Catalogue& catalogue) {
  const std::shared_ptr<const Legend> legend = compile(scenario, catalogue).legend;
  std::string service = scriptOf(*legend, Role::service);
  std::string consumer = scriptOf(*legend, Role::consumer);
  if (consumer.empty()) return service;
  if (service == "function handle(req)\n  publish()\n  return SUCCESS\nend\n") return consumer;
  return "-- service\n" + service + "-- consumer\n" + consumer;
}

std::string methodBody(std::string_view source, std::string_view name) {
  const SourceLines lines = sourceLines(source);
  const auto head =
      std::ranges::find_if(lines, [&](std::string_view line) { return declares(line, name); });
  const auto open = std::find_if(
      head, lines.end(), [](std::string_view line) { return trimmed(line).ends_with('{'); });
  const auto close = std::find_if(open, lines.end(), [&](std::string_view line) {
    return trimmed(line) == "}" && marginOf(line) == marginOf(*head);
  });
  if (close == lines.end())
    throw BadInput(Text::tr(R"(The file has no method "%1".)").arg(excerpt(name)));
  std::size_t margin = std::string_view::npos;
  for (auto line = open + 1; line != close; ++line) margin = std::min(margin, marginOf(*line));
  std::string body;
  for (auto line = open + 1; line != close; ++line)
    body += std::string(line->substr(std::min(margin, line->size()))) + "\n";
  return body;
}

}  // namespace idemsim
