#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/setting.h"

namespace idemsim {

// One line of `[expect]` or `[goals]`: bounds on a metric, both included.
struct Goal {
  std::string metric;
  std::optional<double> min;
  std::optional<double> max;

  bool operator==(const Goal&) const = default;
};

// The tables that a file may repeat.
enum class ListKind : std::uint8_t { intent, fault, incident };
inline constexpr auto kListKinds = enumeratorsThrough<ListKind::incident>();

// A `[layer.NAME]` table.
struct OwnLayer {
  std::string name;
  std::string kind;

  auto operator<=>(const OwnLayer&) const = default;
};

// One value of `[param]`.
struct Param {
  std::string name;
  ValueType type;

  auto operator<=>(const Param&) const = default;
};

// Where a handler's code was read from, for messages. It is no part of what a scenario means.
struct CodeOrigin {
  bool operator==(const CodeOrigin& /*other*/) const { return true; }

  std::string file{};
  int firstLine = 1;
  bool isOwnFile = false;
  std::uint64_t hash = 0;  // Of the code. Once that is edited, the rest says nothing of it.
};

// Everything that decides a run, as a plain value.
struct Scenario {
  template <class T>
  T operator[](const Setting<T>& setting) const {
    return values[setting];
  }

  bool isOn(std::string_view part) const { return partsOn.contains(part); }
  void switchPart(std::string_view part, bool on) {
    if (on) {
      partsOn.emplace(part);
    } else {
      partsOn.erase(std::string(part));
    }
  }

  const std::vector<Fields>& intents() const { return lists[ListKind::intent]; }
  const std::vector<Fields>& faults() const { return lists[ListKind::fault]; }
  const std::vector<Fields>& incidents() const { return lists[ListKind::incident]; }

  bool operator==(const Scenario&) const = default;

  Fields values;
  std::set<std::string, std::less<>> partsOn;  // The optional parts that are switched on.
  EnumArray<ListKind::incident, std::vector<Fields>> lists;
  std::vector<Goal> goals;
  // Their settings are in `values`, and are declared by `Catalogue::of`.
  std::vector<std::string> ownEffects{};
  std::vector<OwnLayer> ownLayers{};
  std::vector<Goal> aims{};  // `[goals]`: what a design is tuned for.
  std::vector<Param> params{};
  CodeOrigin serviceOrigin{};
  CodeOrigin consumerOrigin{};
};

struct GoalTable {
  std::string_view name;
  std::vector<Goal> Scenario::*lines;
  bool bareIsExact;  // Or else a bare number is the worst that is acceptable.
};
inline constexpr GoalTable kExpectTable{"expect", &Scenario::goals, true};
inline constexpr GoalTable kGoalsTable{"goals", &Scenario::aims, false};
inline constexpr std::array kGoalTables{kGoalsTable, kExpectTable};

}  // namespace idemsim
