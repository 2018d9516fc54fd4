#include "simulation/scenario/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "simulation/kernel/overloaded.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/language/survey.h"
#include "simulation/scenario/delay_format.h"

namespace idemsim {
namespace {

constexpr std::size_t kLongestList = 1000;

template <class Parse>
Value parseInRange(const SettingSpec& setting, std::string_view text, Parse parse) {
  const auto value = parse(text);
  if (!setting.least.empty() && value < parse(setting.least)) {
    throw BadInput(Text::tr("Expected at least %1, not %2.").arg(setting.least).arg(excerpt(text)));
  }
  if (!setting.most.empty() && value > parse(setting.most)) {
    throw BadInput(Text::tr("Expected at most %1, not %2.").arg(setting.most).arg(excerpt(text)));
  }
  return value;
}

bool parseFlag(std::string_view text) {
  const std::string word = canonicalName(text);
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  throw BadInput(Text::tr("Expected true or false, not \"%1\".").arg(excerpt(text)));
}

std::string parseName(std::string_view text) {
  if (!isUtf8(text)) throw BadInput(Text::tr("Expected text in UTF-8."));
  return canonicalName(text);
}

Value parseItems(const SettingSpec& setting, const RawList& items) {
  if (items.size() > kLongestList) {
    throw BadInput(Text::tr("Expected at most %1 items.").arg(kLongestList));
  }
  if (setting.type == ValueType::durations) {
    std::vector<Duration> durations;
    for (const std::string& item : items) durations.push_back(parseDuration(item));
    return durations;
  }
  if (setting.type == ValueType::names) {
    RawList names;
    for (const std::string& item : items) names.push_back(parseName(item));
    return names;
  }
  std::vector<bool> chosen(setting.choices.size());
  for (const std::string& item : items) chosen[parseChoice(setting.choices, item)] = true;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (chosen[i]) names.emplace_back(setting.choices[i].name);
  }
  return names;
}

void requireShortLine(std::string_view text, std::int64_t mostCharacters) {
  const auto startsCharacter = [](unsigned char code) { return (code & 0xc0U) != 0x80; };
  const auto isControl = [](unsigned char code) { return code < 0x20 || code == 0x7f; };
  if (std::ranges::count_if(text, startsCharacter) > mostCharacters ||
      std::ranges::any_of(text, isControl))
    throw BadInput(Text::tr("Expected one line of at most %1 characters.").arg(mostCharacters));
}

Value parseSingle(const SettingSpec& setting, const std::string& text) {
  switch (setting.type) {
    case ValueType::flag: return parseFlag(text);
    case ValueType::count: return parseInRange(setting, text, parseCount);
    case ValueType::number: return parseInRange(setting, text, parseNumber);
    case ValueType::chance: return parseChance(text);
    case ValueType::duration: return parseInRange(setting, text, parseDuration);
    case ValueType::delay: return Delay::fixed(parseDuration(text));
    case ValueType::choice:
      return std::string(setting.choices[parseChoice(setting.choices, text)].name);
    case ValueType::name: return parseName(text);
    case ValueType::choices:
    case ValueType::durations:
    case ValueType::names:
      return parseItems(setting, std::get<RawList>(rawFromTyped("[" + text + "]")));
    case ValueType::text: break;
  }
  if (!isUtf8(text)) throw BadInput(Text::tr("Expected text in UTF-8."));
  if (!setting.most.empty()) requireShortLine(text, parseCount(setting.most));
  return setting.isCode ? plainCode(text) : text;
}

Value parseSingleOrWord(const SettingSpec& setting, const std::string& text) {
  if (setting.word.name.empty()) return parseSingle(setting, text);
  if (canonicalName(text) == setting.word.name) return Word{};
  try {
    return parseSingle(setting, text);
  } catch (const BadInput& bad) {
    throw BadInput(sentences({bad.problems().front().message,
                              Text::tr("It can also be \"%1\".").arg(setting.word.name)}));
  }
}

std::string tomlString(std::string_view text) {
  constexpr std::size_t kFoldAfterBytes = 1000;  // Within what the reader takes for a line.
  std::string body;
  std::size_t lineStart = 0;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    const bool startsCharacter = (code & 0xc0U) != 0x80;
    const bool folds = body.size() - lineStart >= kFoldAfterBytes && startsCharacter;
    if (folds) body += "\\\n";
    if (folds || letter == '\n') lineStart = body.size();
    if (letter == '"' || letter == '\\') body += '\\';
    // A fold swallows the white space that follows it.
    const bool control = letter == '\n' || letter == ' ' ? folds : code < 0x20 || code == 0x7f;
    body += control ? fmt::format("\\u{:04x}", code) : std::string(1, letter);
  }
  const bool severalLines = body.find('\n') != std::string::npos;
  return severalLines ? "\"\"\"\n" + body + R"(""")" : '"' + body + '"';
}

// As it is typed, with no escapes, where TOML allows that.
std::string tomlCode(const std::string& code) {
  const auto isControl = [](unsigned char letter) {
    return (letter < 0x20 && letter != '\n' && letter != '\t') || letter == 0x7f;
  };
  const auto isLong = [](const std::string& line) { return line.size() > 1000; };
  const bool isLiteral = code.find("'''") == std::string::npos && !code.ends_with('\'') &&
                         std::ranges::none_of(code, isControl) &&
                         std::ranges::none_of(split(code, "\n"), isLong);
  return isLiteral && !code.empty() ? "'''\n" + code + "'''" : tomlString(code);
}

RawList itemsAsText(const Value& value) {
  if (const auto* names = std::get_if<RawList>(&value)) return *names;
  RawList items;
  for (const Duration each : std::get<std::vector<Duration>>(value)) {
    items.push_back(formatDuration(each));
  }
  return items;
}

std::string formatDelay(const Delay& delay) {
  if (delay.shape == Delay::Shape::fixed) return formatDuration(delay.figure(Delay::Figure::value));
  RawList entries;
  for (const auto& [key, text] : delayTable(delay))
    entries.push_back(key + " = " + tomlString(text));
  return fmt::format("{{ {} }}", fmt::join(entries, ", "));
}

bool takesList(const SettingSpec& setting) {
  return setting.type == ValueType::choices || setting.type == ValueType::durations ||
         setting.type == ValueType::names;
}

}  // namespace

std::size_t parseChoice(const std::vector<Choice>& choices, std::string_view typed) {
  std::vector<std::string> names;
  const std::string name = canonicalName(typed);
  for (const Choice& choice : choices) {
    if (choice.name == name) return names.size();
    names.emplace_back(choice.name);
  }
  throw BadInput(unknownName(typed, names));
}

Value parseValue(const SettingSpec& setting, std::string_view typed) {
  const bool literal = setting.type == ValueType::text;
  return parseRawValue(setting, literal ? RawValue(std::string(typed)) : rawFromTyped(typed));
}

Value parseRawValue(const SettingSpec& setting, const RawValue& raw) {
  return std::visit(
      Overloaded{[&](const std::string& text) { return parseSingleOrWord(setting, text); },
                 [&](const RawList& items) {
                   if (takesList(setting)) return parseItems(setting, items);
                   throw BadInput(Text::tr("Expected one value, not a list."));
                 },
                 [&](const RawTable& table) {
                   if (setting.type == ValueType::delay) return Value(parseDelayTable(table));
                   throw BadInput(Text::tr("Expected a value, not a table."));
                 }},
      raw);
}

std::string formatValue(const SettingSpec& setting, const Value& value) {
  if (takesList(setting)) return fmt::to_string(fmt::join(itemsAsText(value), ", "));
  if (std::holds_alternative<Word>(value)) return std::string(setting.word.name);
  switch (setting.type) {
    case ValueType::flag: return std::get<bool>(value) ? "true" : "false";
    case ValueType::count: return std::to_string(std::get<std::int64_t>(value));
    case ValueType::number: return formatNumber(std::get<double>(value));
    case ValueType::chance: return formatChance(std::get<Chance>(value));
    case ValueType::duration: return formatDuration(std::get<Duration>(value));
    case ValueType::delay: return formatDelay(std::get<Delay>(value));
    default: return std::get<std::string>(value);
  }
}

std::string tomlValue(const SettingSpec& setting, const Value& value) {
  if (takesList(setting)) {
    RawList items = itemsAsText(value);
    std::ranges::transform(items, items.begin(), tomlString);
    return fmt::format("[{}]", fmt::join(items, ", "));
  }
  if (setting.isCode) return tomlCode(std::get<std::string>(value));
  // A parameter's type is read from its spelling.
  if (setting.required && setting.type == ValueType::number) {
    const std::string number = formatValue(setting, value);
    return number.find_first_of(".e") == std::string::npos ? number + ".0" : number;
  }
  const auto* delay = std::get_if<Delay>(&value);
  const bool bare = std::holds_alternative<bool>(value) ||
                    std::holds_alternative<std::int64_t>(value) ||
                    std::holds_alternative<double>(value) ||
                    (delay != nullptr && delay->shape != Delay::Shape::fixed);
  return bare ? formatValue(setting, value) : tomlString(formatValue(setting, value));
}

Text describeValue(const SettingSpec& setting, const Value& value) {
  const auto label = [&](const std::string& name) {
    return setting.choices[setting.choiceIndex(name)].label;
  };
  if (std::holds_alternative<Word>(value)) return setting.word.label;
  if (const bool* on = std::get_if<bool>(&value)) return *on ? Text::tr("on") : Text::tr("off");
  if (setting.isCode) {
    const std::string_view code = trimmed(std::get<std::string>(value));
    return code.empty() ? Text::tr("none")
                        : Text::tr("%1 lines").arg(std::ranges::count(code, '\n') + 1);
  }
  if (setting.type == ValueType::choice) return label(std::get<std::string>(value));
  if (takesList(setting) && itemsAsText(value).empty())
    return setting.type == ValueType::names ? Text::tr("as usual") : Text::tr("none");
  if (setting.type != ValueType::choices) return Text::verbatim(formatValue(setting, value));
  std::vector<Text> labels;
  for (const std::string& name : std::get<RawList>(value)) labels.push_back(label(name));
  return commaList(labels);
}

}  // namespace idemsim
