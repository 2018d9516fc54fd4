#include "simulation/scenario/reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/random.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/file_assignment.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/goal_format.h"
#include "simulation/scenario/metric_table.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/own_parts.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/toml_input.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostProblems = 20;

class ScenarioReader {
 public:
  ScenarioReader(ScenarioFile& file, const Catalogue& catalogue, const CodeFiles& files)
      : file_(file), catalogue_(catalogue), files_(files) {}

  void read() {
    const toml::table root = parseToml(file_.text, file_.name);
    const std::vector<TomlEntry> entries = entriesOf(root);
    const auto format = std::ranges::find(entries, "format", &TomlEntry::name);
    if (format == entries.end()) {
      problems_.push_back({Text::tr("Expected the line \"format = 1\" at the top of the file."),
                           "format", file_.name, 1});
    } else {
      attempt("format", format->line, [&] { requireKnownFormat(*format->node); });
      // The other keys of a newer format would only bury that one message.
      if (!problems_.empty()) throw BadInput(problems_);
    }
    // The user's own parts and code come first, since [names] and [expect] may name them.
    for (const TomlEntry& entry : entries) {
      if (declaresParts(entry)) attempt(entry.name, entry.line, [&] { readOwnParts(entry); });
    }
    for (const TomlEntry& entry : entries) readCode(entry);
    for (const TomlEntry& entry : entries) {
      if (entry.name != "format" && !declaresParts(entry))
        attempt(entry.name, entry.line, [&] { readTopLevel(entry); });
    }
    if (!problems_.empty()) throw BadInput(problems_);
    for (const GoalTable& goals : kGoalTables) {
      std::ranges::stable_sort(file_.scenario.*goals.lines, {}, [&](const Goal& goal) {
        return file_.lines.at(std::string(goals.name) + "." + goal.metric);
      });
    }
  }

 private:
  const Catalogue& catalogue() const { return catalogue_.of(file_.scenario); }

  template <class Action>
  void attempt(const std::string& key, int line, const Action& action) {
    if (problems_.size() >= kMostProblems) return;
    try {
      if (!file_.lines.emplace(key, line).second) {
        throw BadInput(Text::tr("This is given twice, in different spellings."));
      }
      action();
    } catch (const BadInput& bad) {
      problems_.push_back({bad.problems().front().message, key, file_.name, line});
    }
  }

  static void requireKnownFormat(const toml::node& node) {
    const RawValue raw = rawFromToml(node);
    const auto* text = std::get_if<std::string>(&raw);
    const std::int64_t format = text != nullptr ? parseCount(*text) : 0;
    if (format > kFormat) {
      throw BadInput(
          Text::tr("Format %1 comes from a newer version of idemsim. This one reads format %2.")
              .arg(format)
              .arg(kFormat));
    }
    if (format < 1) throw BadInput(Text::tr("Expected format = %1.").arg(kFormat));
  }

  static bool declaresParts(const TomlEntry& entry) {
    return entry.name == kEffectTables || entry.name == kLayerTables;
  }

  void readOwnParts(const TomlEntry& all) {
    const auto misshapen = [&] {
      return BadInput(
          Text::tr("Expected a table for each, headed with its name: [%1.NAME].").arg(all.name));
    };
    if (!all.node->is_table()) throw misshapen();
    for (const TomlEntry& part : entriesOf(*all.node->as_table())) {
      const std::string key = all.name + "." + part.name;
      attempt(key, part.line, [&] {
        const toml::table* table = part.node->as_table();
        if (table == nullptr) throw misshapen();
        if (all.name == kLayerTables) {
          declareLayer(key, part.name, *table);
        } else {
          declareEffect(part.name, *table);
        }
        if (const Section* section = catalogue().section(key))
          readFields(*section, *table, key, file_.scenario.values);
      });
    }
  }

  void declareEffect(const std::string& name, const toml::table& table) {
    addOwnEffect(file_.scenario, catalogue_, name);
    if (std::ranges::count(entriesOf(table), "at", &TomlEntry::name) == 0)
      throw BadInput(Text::tr(R"(Expected at = "database" or at = "outside".)"));
  }

  void declareLayer(const std::string& key, const std::string& name, const toml::table& table) {
    const std::vector<TomlEntry> entries = entriesOf(table);
    if (std::ranges::count(entries, "kind", &TomlEntry::name) == 0)
      throw BadInput(Text::tr("Expected a \"%1\".").arg("kind"));
    for (const TomlEntry& entry : entries) {
      if (entry.name != "kind") continue;
      attempt(key + ".kind", entry.line, [&] {
        addOwnLayer(file_.scenario, catalogue_, name, entry.node->value_or(std::string()));
      });
    }
  }

  static const HandlerKeys* handlerCalled(std::string_view table) {
    const auto* const found = std::ranges::find(kHandlers, table, &HandlerKeys::table);
    return found == kHandlers.end() ? nullptr : *found;
  }

  static bool givesCode(std::string_view table, const TomlEntry& entry) {
    return handlerCalled(table) != nullptr && (entry.name == "code" || entry.name == kCodeFileKey);
  }

  void readCode(const TomlEntry& table) {
    if (!table.node->is_table()) return;
    for (const TomlEntry& entry : entriesOf(*table.node->as_table())) {
      if (!givesCode(table.name, entry)) continue;
      attempt(table.name + "." + entry.name, entry.line, [&] {
        const HandlerKeys& handler = *handlerCalled(table.name);
        Scenario& scenario = file_.scenario;
        const auto* text = entry.node->as_string();
        if (text == nullptr) throw BadInput(Text::tr("Expected text, in quotes."));
        if (handler.isCodeIn(scenario))
          throw BadInput(Text::tr(R"(Expected either "code" or "file".)"));
        if (entry.name == kCodeFileKey) return readCodeFile(scenario, handler, files_, text->get());
        store(scenario.values, handler.code, text->get());
        const std::string code = scenario[handler.code];
        // Counted back from the closing quotes, since TOML drops a newline after the opening ones.
        const int first = static_cast<int>(entry.node->source().end.line) -
                          static_cast<int>(std::ranges::count(code, '\n'));
        if (first >= entry.line)
          scenario.*handler.origin = {file_.name, first, false, hashName(code)};
      });
    }
  }

  static ValueType typeOfParam(const toml::node& node) {
    if (node.is_boolean()) return ValueType::flag;
    if (node.is_number()) return node.is_integer() ? ValueType::count : ValueType::number;
    if (!node.is_string()) throw BadInput(Text::tr("Expected text, a number, true or false."));
    return typeOfQuotedParam(node.value_or(std::string()));
  }

  void readParams(const toml::table& table) {
    for (const TomlEntry& entry : entriesOf(table)) {
      attempt(fmt::format("{}.{}", kParamTable, entry.name), entry.line, [&] {
        const ValueType type = typeOfParam(*entry.node);
        addParam(file_.scenario, catalogue_, entry.name,
                 std::get<std::string>(rawFromToml(*entry.node)), type);
      });
    }
  }

  void readTopLevel(const TomlEntry& entry) {
    if (entry.name == kParamTable) return readParams(tableOf(entry));
    const bool isPlain = !entry.name.empty() && entry.name.find('.') == std::string::npos;
    const Section* section = !isPlain ? nullptr : catalogue().section(entry.name);
    if (const GoalTable* goals = goalTableNamed(entry.name)) {
      readGoals(*goals, tableOf(entry), "");
    } else if (section != nullptr && section->list) {
      readList(*section, *section->list, entry);
    } else if (section != nullptr) {
      const toml::table& table = tableOf(entry);
      if (section->optional) file_.scenario.switchPart(section->name, true);
      readFields(*section, table, entry.name, file_.scenario.values);
    } else if (const SettingSpec* setting = catalogue().setting(entry.name);
               setting != nullptr && setting->name() == entry.name) {
      store(file_.scenario.values, *setting, rawFromToml(*entry.node));
    } else {
      throw BadInput(unknownName(entry.name, topLevelNames()));
    }
  }

  std::vector<std::string> topLevelNames() const {
    std::vector<std::string> names{"format",
                                   std::string(kExpectTable.name),
                                   std::string(kGoalsTable.name),
                                   std::string(kEffectTables),
                                   std::string(kLayerTables),
                                   std::string(kParamTable)};
    for (const Section& section : catalogue().sections()) {
      if (!section.name.empty() && section.ownName.empty()) names.emplace_back(section.name);
    }
    for (const SettingSpec* setting : catalogue().section("")->settings) {
      names.emplace_back(setting->key);
    }
    return names;
  }

  static const toml::table& tableOf(const TomlEntry& entry) {
    if (const toml::table* table = entry.node->as_table()) return *table;
    throw BadInput(Text::tr("Expected a table, headed [%1].").arg(entry.name));
  }

  void readList(const Section& section, ListKind list, const TomlEntry& entry) {
    const toml::array* array = entry.node->as_array();
    if (array == nullptr || (!array->empty() && !array->is_array_of_tables())) {
      throw BadInput(Text::tr("Expected double brackets, [[%1]], for each one.").arg(entry.name));
    }
    std::vector<Fields>& entries = file_.scenario.lists[list];
    for (const toml::node& node : *array) {
      Fields& fields = entries.emplace_back();
      const std::string prefix = fmt::format("{}.{}", section.name, entries.size());
      attempt(prefix, static_cast<int>(node.source().begin.line), [&] {
        const std::size_t problemsBefore = problems_.size();
        readFields(section, *node.as_table(), prefix, fields);
        for (const SettingSpec* setting : section.settings) {
          if (setting->required && !fields.isGiven(*setting) &&
              problems_.size() == problemsBefore) {
            throw BadInput(Text::tr("Expected a \"%1\".").arg(setting->name()));
          }
        }
      });
    }
  }

  void readFields(const Section& section, const toml::table& table, const std::string& prefix,
                  Fields& fields) {
    for (const TomlEntry& entry : entriesOf(table)) {
      if (!section.kind.empty() && entry.name == "kind") continue;
      if (givesCode(section.name, entry)) continue;
      attempt(prefix + "." + entry.name, entry.line, [&] {
        if (section.optional && entry.name == enabledSetting().key) {
          const Value on = parseRawValue(enabledSetting(), rawFromToml(*entry.node));
          file_.scenario.switchPart(section.name, std::get<bool>(on));
        } else {
          const SettingSpec& setting = settingIn(section, entry.name);
          store(fields, setting, rawFromToml(*entry.node));
        }
      });
    }
  }

  void readGoals(const GoalTable& goals, const toml::table& table, const std::string& prefix) {
    constexpr std::ptrdiff_t kDeepestMetric = 3;
    for (const TomlEntry& entry : entriesOf(table)) {
      const std::string path = prefix + entry.name;
      const toml::table* inner = entry.node->as_table();
      const bool branch = inner != nullptr && !inner->empty() && !findMetric(catalogue(), path) &&
                          std::ranges::count(path, '.') < kDeepestMetric;
      if (branch) {
        readGoals(goals, *inner, path + ".");
        continue;
      }
      attempt(std::string(goals.name) + "." + path, entry.line, [&] {
        putGoal(file_.scenario, parseGoal(catalogue(), path, rawFromToml(*entry.node), goals),
                goals);
      });
    }
  }

  ScenarioFile& file_;
  const Catalogue& catalogue_;
  const CodeFiles& files_;
  std::vector<Problem> problems_;
};

}  // namespace

Problem ScenarioFile::locate(Problem problem) const {
  if (problem.line == 0 || problem.file.empty()) problem.file = name;
  for (std::string key = problem.key; problem.line == 0 && !key.empty();) {
    if (const auto found = lines.find(key); found != lines.end()) problem.line = found->second;
    const std::size_t dot = key.rfind('.');
    key.erase(dot == std::string::npos ? 0 : dot);
  }
  return problem;
}

ScenarioFile parseScenario(std::string text, std::string fileName, const Catalogue& catalogue,
                           const CodeFiles& files) {
  ScenarioFile file{{}, std::move(fileName), std::move(text), {}};
  ScenarioReader(file, catalogue, files).read();
  return file;
}

void requireRunnable(const ScenarioFile& file, const Catalogue& catalogue) {
  std::vector<Problem> problems = conflictsIn(file.scenario, catalogue);
  if (problems.empty()) return;
  problems.resize(std::min(problems.size(), kMostProblems));
  for (Problem& problem : problems) problem = file.locate(problem);
  throw BadInput(problems);
}

ScenarioFile loadScenario(const std::filesystem::path& path, const Catalogue& catalogue,
                          const std::vector<std::string>& assignments) {
  ScenarioFile file = parseScenario(readTextFile(path), utf8Of(path), catalogue, filesBeside(path));
  for (const std::string& assignment : assignments)
    applyAssignmentOrFile(file.scenario, catalogue, assignment, filesBeside(path));
  requireRunnable(file, catalogue);
  return file;
}

}  // namespace idemsim
