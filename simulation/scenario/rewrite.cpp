#include "simulation/scenario/rewrite.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/scenario/goal_format.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/toml_document.h"
#include "simulation/scenario/toml_input.h"
#include "simulation/scenario/writer.h"

namespace idemsim {
namespace {

using BlockLines = std::vector<TomlBlock::Line>;
using Blocks = std::vector<TomlBlock>;

// The entries of "{ min = 1, max = 5 }"; none for any other value.
BlockLines inlineEntries(const std::string& value) {
  BlockLines entries;
  if (!value.starts_with('{')) return entries;
  const std::string line = "v=" + value;
  for (const TomlItem& item : outlineOf(line).items) {
    if (item.kind != TomlItem::Kind::nested) continue;
    entries.push_back({item.key.substr(2), std::string(item.value.of(line))});
  }
  return entries;
}

Blocks blocksWithin(const Blocks& blocks, std::string_view table) {
  Blocks within;
  std::ranges::copy_if(blocks, std::back_inserter(within), [&](const TomlBlock& block) {
    return table.empty() ? block.id.empty() : isWithin(block.id, table);
  });
  return within;
}

// Makes the document's changes from the differences between two canonical spellings.
class Rewriter {
 public:
  explicit Rewriter(TomlDocument& document) : document_(document) {}

  void changeTable(const std::string& name, bool optional, const Blocks& before,
                   const Blocks& after) {
    table_ = name;
    if (after.empty() && (optional || goalTableNamed(name) != nullptr)) {
      if (!before.empty()) document_.remove(name);
      return;
    }
    // "enabled = false" in a table with nothing else has no canonical spelling.
    if (optional && before.empty()) document_.remove(joinedKey(name, "enabled"));
    changeLines(name, before.empty() ? BlockLines() : before[0].lines,
                after.empty() ? BlockLines() : after[0].lines);
    if (after.empty() || name.empty()) return;
    if (!document_.mentions(name)) document_.addTable(after[0].header, previous_);
    previous_ = name;
  }

  void changeList(const std::string& name, Blocks before, const Blocks& after) {
    if (before.size() != after.size() && document_.find(name) != nullptr) {
      document_.remove(name);  // It was an array on one line, which headers cannot add to.
      before.clear();
    }
    // Entries that are the same at the end are left alone, so that one removed is one hunk.
    const std::size_t shorter = std::min(before.size(), after.size());
    const std::size_t mostAtEnd = shorter - (after.size() > before.size() && shorter > 0 ? 1 : 0);
    std::size_t same = 0;
    while (same < mostAtEnd &&
           before[before.size() - 1 - same].lines == after[after.size() - 1 - same].lines) {
      ++same;
    }
    const std::size_t paired = shorter - same;
    for (std::size_t i = 0; i < paired; ++i) {
      table_ = after[i].id;
      changeLines(table_, before[i].lines, after[i].lines);
    }
    for (std::size_t i = before.size() - same; i-- > paired;) document_.remove(before[i].id);
    for (std::size_t i = paired; i < after.size() - same; ++i) {
      document_.addTable(after[i].text(), i == 0 ? previous_ : after[i - 1].id);
    }
    if (!after.empty()) previous_ = name;
  }

 private:
  void changeLines(const std::string& table, const BlockLines& before, const BlockLines& after) {
    for (const TomlBlock::Line& line : after) {
      const auto old = std::ranges::find(before, line.name, &TomlBlock::Line::name);
      const std::string oldValue = old == before.end() ? "" : old->value;
      if (oldValue == line.value) continue;
      const std::string key = joinedKey(table, line.name);
      const BlockLines oldEntries = inlineEntries(oldValue);
      const BlockLines newEntries = inlineEntries(line.value);
      if (oldEntries.empty() || newEntries.empty() || changesShape(oldEntries, newEntries)) {
        document_.set(key, line.value, table_, previous_);
      } else {
        changeLines(key, oldEntries, newEntries);
      }
    }
    for (const TomlBlock::Line& line : before) {
      if (std::ranges::find(after, line.name, &TomlBlock::Line::name) == after.end()) {
        document_.remove(joinedKey(table, line.name));
      }
    }
  }

  static bool changesShape(const BlockLines& before, const BlockLines& after) {
    return before[0].name == "dist" && before[0] != after[0];
  }

  TomlDocument& document_;
  std::string table_;
  std::string previous_;  // The last table so far that the document has.
};

std::string editedText(const std::string& text, const Scenario& original, const Scenario& changed,
                       const Catalogue& catalogue) {
  const Blocks before = scenarioBlocks(original, catalogue);
  const Blocks after = scenarioBlocks(changed, catalogue);
  TomlDocument document(text);
  Rewriter rewriter(document);
  const Catalogue& whole = catalogue.of(changed);
  for (const Section& section : catalogue.of(original).sections()) {
    if (whole.section(section.name) == nullptr) document.remove(std::string(section.name));
  }
  for (const Section& section : whole.sections()) {
    const std::string name(section.name);
    if (section.list) {
      rewriter.changeList(name, blocksWithin(before, name), blocksWithin(after, name));
    } else {
      rewriter.changeTable(name, section.optional, blocksWithin(before, name),
                           blocksWithin(after, name));
    }
  }
  for (const GoalTable& table : kGoalTables) {
    const std::string name(table.name);
    rewriter.changeTable(name, false, blocksWithin(before, name), blocksWithin(after, name));
  }
  return document.text();
}

std::optional<Scenario> scenarioIn(const std::string& text, const Catalogue& catalogue) {
  try {
    return parseScenario(text, "", catalogue).scenario;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

// What is saved holds the code itself, so the text must lose the names of its files.
std::string withoutCodeFiles(const std::string& text) {
  try {
    parseToml(text, "");
  } catch (const BadInput&) {
    return text;
  }
  TomlDocument document(text);
  for (const HandlerKeys* handler : kHandlers)
    document.remove(fmt::format("{}.{}", handler->table, kCodeFileKey));
  return document.text();
}

// The file's own order of goals and effects wins.
std::string canonicalText(Scenario scenario, const Catalogue& catalogue) {
  for (const GoalTable& table : kGoalTables)
    std::ranges::stable_sort(scenario.*table.lines, {}, &Goal::metric);
  std::ranges::sort(scenario.ownEffects);
  std::ranges::sort(scenario.params);
  return writeScenario(scenario, catalogue);
}

}  // namespace

std::string rewriteScenario(const std::string& originalText, const Scenario& changed,
                            const Catalogue& catalogue) {
  const std::string text = withoutCodeFiles(originalText);
  const std::optional<Scenario> original = scenarioIn(text, catalogue);
  if (!original) return writeScenario(changed, catalogue);
  std::string edited = editedText(text, *original, changed, catalogue);
  const std::optional<Scenario> readBack = scenarioIn(edited, catalogue);
  if (readBack && canonicalText(*readBack, catalogue) == canonicalText(changed, catalogue)) {
    return edited;
  }
  // TOML forbids some additions to a table that is spread over the file. The comments still stay.
  std::string afresh;
  for (const TextSpan comment : outlineOf(originalText).comments) {
    afresh += fmt::format("{}\n", comment.of(originalText));
  }
  return afresh + writeScenario(changed, catalogue);
}

}  // namespace idemsim
