#pragma once

// A setting is declared once. Reading, writing, `--set`, the form and the reference page all work
// from its SettingSpec; code that uses it reads a typed value through its Setting<T>.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "simulation/kernel/delay.h"
#include "simulation/kernel/enums.h"
#include "simulation/kernel/text.h"

namespace idemsim {

enum class ValueType : std::uint8_t {
  flag,
  count,
  number,
  chance,
  duration,
  delay,
  choice,
  choices,
  text,
  durations,
  name,  // Of a part of the system.
  names,
};

// The setting's own word in place of a quantity: "unlimited", "none", "never", "own" or "all".
struct Word {
  bool operator==(const Word&) const = default;
};

// A choice is held as its name.
using Value = std::variant<Word, bool, std::int64_t, double, Chance, Duration, Delay, std::string,
                           std::vector<std::string>, std::vector<Duration>>;

struct Choice {
  std::string_view name{};
  Text label{};
};

struct SettingSpec;

// Defaults that follow another setting's choice: one for each of its choices, in their order.
struct DefaultsBy {
  const SettingSpec* choice = nullptr;
  std::vector<std::string_view> defaults{};
};

// Values are spelt here as a user would type them.
struct SettingDeclaration {
  std::string_view key{};
  Text label{};
  Text help{};
  std::string_view initial{};
  std::string_view least{};
  std::string_view most{};
  Choice word{};                  // For an optional<T>: what stands for "no value".
  std::vector<Choice> choices{};  // For an enum: in the order of its enumerators.
  DefaultsBy initialBy{};
  const SettingSpec* initialFrom = nullptr;  // Its default is this other setting's value.
  std::string_view alias{};                  // Another name that a file may use for it.
  bool isName = false;                       // Text that names a part of the system.
  bool isCode = false;                       // Text that is a handler.
  bool rare = false;                         // Starts folded in the form.
  bool required = false;                     // A file must give it.
  bool timer = false;  // A timeout, lease or TTL: behaviour changes on either side of it.
};

struct SettingSpec : SettingDeclaration {
  SettingSpec(SettingDeclaration declaration, ValueType valueType);

  // "ttl" of "lock.ttl".
  std::string_view name() const { return key.substr(key.rfind('.') + 1); }
  bool isCalled(std::string_view typed) const {
    return typed == name() || (!alias.empty() && typed == alias);
  }
  std::size_t choiceIndex(std::string_view choice) const;

  ValueType type;
  std::vector<Value> defaults;  // One, or one for each choice that `initialBy` follows.
};

template <class T>
struct Setting : SettingSpec {
  explicit Setting(SettingDeclaration declaration)
      : SettingSpec(std::move(declaration), typeOf(T{})) {}

  T decode(const Value& value) const { return decode(value, std::type_identity<T>{}); }
  Value encode(const T& typed) const { return encodeAs(typed); }

 private:
  static ValueType typeOf(bool /*sample*/) { return ValueType::flag; }
  static ValueType typeOf(std::int64_t /*sample*/) { return ValueType::count; }
  static ValueType typeOf(double /*sample*/) { return ValueType::number; }
  static ValueType typeOf(Chance /*sample*/) { return ValueType::chance; }
  static ValueType typeOf(Duration /*sample*/) { return ValueType::duration; }
  static ValueType typeOf(const Delay& /*sample*/) { return ValueType::delay; }
  static ValueType typeOf(const std::string& /*sample*/) { return ValueType::text; }
  static ValueType typeOf(const std::vector<Duration>& /*sample*/) { return ValueType::durations; }
  static ValueType typeOf(const std::vector<std::string>& /*sample*/) { return ValueType::names; }
  template <class Enum>
    requires std::is_enum_v<Enum>
  static ValueType typeOf(Enum /*sample*/) {
    return ValueType::choice;
  }
  template <class Enum>
  static ValueType typeOf(EnumSet<Enum> /*sample*/) {
    return ValueType::choices;
  }
  template <class Inner>
  static ValueType typeOf(const std::optional<Inner>& /*sample*/) {
    return typeOf(Inner{});
  }

  template <class Plain>
  Plain decode(const Value& value, std::type_identity<Plain> /*wanted*/) const {
    if constexpr (std::is_enum_v<Plain>) {
      return static_cast<Plain>(choiceIndex(std::get<std::string>(value)));
    } else {
      return std::get<Plain>(value);
    }
  }
  template <class Inner>
  T decode(const Value& value, std::type_identity<std::optional<Inner>> /*wanted*/) const {
    return std::holds_alternative<Word>(value) ? T{} : T{std::get<Inner>(value)};
  }
  template <class Enum>
  T decode(const Value& value, std::type_identity<EnumSet<Enum>> /*wanted*/) const {
    T members;
    for (const std::string& member : std::get<std::vector<std::string>>(value)) {
      members.insert(static_cast<Enum>(choiceIndex(member)));
    }
    return members;
  }

  template <class Plain>
  Value encodeAs(const Plain& typed) const {
    if constexpr (std::is_enum_v<Plain>) {
      return std::string(choices.at(indexOf(typed)).name);
    } else {
      return typed;
    }
  }
  template <class Inner>
  Value encodeAs(const std::optional<Inner>& typed) const {
    return typed ? Value(*typed) : Value(Word{});
  }
  template <class Enum>
  Value encodeAs(EnumSet<Enum> members) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (members.contains(static_cast<Enum>(i))) names.emplace_back(choices[i].name);
    }
    return names;
  }
};

// The values that the user gave. Whatever is not given has its default.
class Fields {
 public:
  template <class T>
  T operator[](const Setting<T>& setting) const {
    return setting.decode(valueOf(setting));
  }
  template <class T>
  void set(const Setting<T>& setting, const std::type_identity_t<T>& typed) {
    setValue(setting, setting.encode(typed));
  }

  const Value& valueOf(const SettingSpec& setting) const;
  const Value& defaultOf(const SettingSpec& setting) const;
  bool isGiven(const SettingSpec& setting) const { return given_.contains(&setting); }
  bool isDefault(const SettingSpec& setting) const {
    return valueOf(setting) == defaultOf(setting);
  }
  void setValue(const SettingSpec& setting, Value value);
  void reset(const SettingSpec& setting) { given_.erase(&setting); }

  bool operator==(const Fields&) const = default;

 private:
  std::map<const SettingSpec*, Value> given_;
};

// The values of one table, read through any setting of the same name and type. The user's own
// layers and effects have copies of their kind's settings.
struct TableValues {
  template <class T>
  T operator[](const Setting<T>& like) const {
    return like.decode(values.valueOf(counterpartOf(like)));
  }
  // Throws BrokenRule if the table has none.
  const SettingSpec& counterpartOf(const SettingSpec& like) const;

  const Fields& values;
  const std::vector<const SettingSpec*>& settings;
};

}  // namespace idemsim
