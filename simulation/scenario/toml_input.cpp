#include "simulation/scenario/toml_input.h"

#include <algorithm>
#include <numeric>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/files.h"

namespace idemsim {
namespace {

// Each part of a dotted key is a level of recursion, so the line length also bounds the nesting.
constexpr std::size_t kLongestLine = 16'000;
constexpr std::ptrdiff_t kMostDotsInALine = 1'200;

void requireModestLines(std::string_view text, const std::string& fileName) {
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (line.size() > kLongestLine || std::ranges::count(line, '.') > kMostDotsInALine) {
      throw BadInput({{Text::tr("Expected a line of at most %1 bytes and %2 dots.")
                           .arg(groupedDigits(kLongestLine))
                           .arg(groupedDigits(kMostDotsInALine)),
                       "", fileName, number}});
    }
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
}

// Inline tables can carry dotted keys on over as many lines as the parser lets brackets nest.
void requireModestNesting(std::string_view text, const std::string& fileName) {
  constexpr std::size_t kMostNestedLines = TOML_MAX_NESTED_VALUES;
  constexpr std::ptrdiff_t kMostNestedDots = 5'000;
  std::vector<std::ptrdiff_t> dots;
  for (const std::string& line : split(text, "\n")) {
    if (line.find('{') != std::string::npos) dots.push_back(std::ranges::count(line, '.'));
  }
  std::ranges::sort(dots, std::greater());
  dots.resize(kMostNestedLines);
  if (std::reduce(dots.begin(), dots.end()) > kMostNestedDots) {
    throw BadInput({{Text::tr("Inline tables hold too many dotted keys."), "", fileName}});
  }
}

// What a word processor, a chat or an input method leaves in text that looks right.
Text hintForCharacters(std::string_view line) {
  const auto holds = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(
        marks, [&](std::string_view mark) { return line.find(mark) != std::string_view::npos; });
  };
  if (line.find('\r') < line.size() - 1 && !line.empty())
    return Text::tr("Lines end in CR alone. Save the file with LF or CRLF.");
  if (line.starts_with("```"))
    return Text::tr("Remove the lines of backticks around the scenario.");
  if (holds({"\u201c", "\u201d", "\u2018", "\u2019"})) {
    return Text::tr("Use straight quotes, not curly ones.");
  }
  if (holds({"\uff1d", "\uff0c", "\uff3b", "\u3010", "\uff5b", "\uff03"})) {
    return Text::tr("Use ASCII punctuation, not full-width, outside quotes.");
  }
  if (holds({"\u00a0", "\u202f", "\u3000"})) {
    return Text::tr("This line holds a no-break or full-width space. Use a plain one.");
  }
  return {};
}

// toml++ speaks of its grammar; these are the slips that people make.
Text hintFor(std::string_view text, int lineNumber) {
  for (; lineNumber > 1 && text.find('\n') != std::string_view::npos; --lineNumber) {
    text.remove_prefix(text.find('\n') + 1);
  }
  const std::string_view line = text.substr(0, text.find('\n'));
  if (Text hint = hintForCharacters(line); !hint.empty()) return hint;
  const std::vector<std::string> sides = split(line.substr(0, line.find('#')), "=");
  if (sides.size() != 2 || sides[1].empty() ||
      sides[1].find_first_of("\"'[{") != std::string::npos) {
    return {};
  }
  const std::string word = canonicalName(sides[1]);
  if (word == sides[1] && word.find_first_not_of("0123456789._") == std::string::npos) return {};
  if (word == "true" || word == "false") return Text::tr("Write true and false in lower case.");
  if (sides[1].find(',') != std::string::npos) {
    return Text::tr("Write a number with a point for decimals and no comma, and a list in [ ].");
  }
  return Text::tr("A word, or a number with a unit, goes in quotes: %1 = \"%2\"")
      .arg(excerpt(sides[0]))
      .arg(excerpt(sides[1]));
}

std::string scalarText(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return formatNumber(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  throw BadInput(Text::tr("Expected text, a number, true or false."));
}

}  // namespace

toml::table parseToml(std::string_view text, const std::string& fileName) {
  requireText(text, fileName, kLargestScenario);
  requireModestLines(text, fileName);
  requireModestNesting(text, fileName);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const auto line = static_cast<int>(error.source().begin.line);
    const Text message = Text::tr("This is not valid TOML (%1).").arg(error.description());
    throw BadInput({{sentences({message, hintFor(text, line)}), "", fileName, line}});
  }
}

RawValue rawFromToml(const toml::node& node) {
  if (const toml::array* array = node.as_array()) {
    RawList items;
    for (const toml::node& item : *array) items.push_back(scalarText(item));
    return items;
  }
  if (const toml::table* table = node.as_table()) {
    RawTable entries;
    for (const TomlEntry& entry : entriesOf(*table)) {
      entries.emplace_back(entry.name, scalarText(*entry.node));
    }
    return entries;
  }
  return scalarText(node);
}

std::vector<TomlEntry> entriesOf(const toml::table& table) {
  std::vector<TomlEntry> entries;
  for (const auto& [key, node] : table) {
    entries.push_back(
        {canonicalName(key.str()), &node, static_cast<int>(node.source().begin.line)});
  }
  std::ranges::stable_sort(entries, {}, [](const TomlEntry& entry) {
    return std::pair(entry.line, entry.node->source().begin.column);
  });
  return entries;
}

}  // namespace idemsim
