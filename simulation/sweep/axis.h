#pragma once

// One setting of a sweep and the values that it takes.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/catalogue.h"

namespace idemsim {

inline constexpr std::size_t kMostSweepCells = 2500;

struct AxisValue {
  std::string typed;  // As `--set` takes it.
  Text label;
  std::optional<double> number;  // Milliseconds for a duration, a share for a chance.
};

struct Axis {
  std::string key;
  ValueType type = ValueType::text;
  std::vector<AxisValue> values;  // In the order given.

  // Whether the values can be put in order. A word such as "unlimited" comes after every number.
  bool isOrdered() const;
  // Indexes of the values from least to most, or in the order given if they have none.
  std::vector<std::size_t> ascending() const;
};

// The table of the user's own layer whose "layer.NAME.kind" this is, or null.
const Section* layerOfKindKey(const Catalogue& catalogue, std::string_view key);

// "KEY=A,B,C" or "KEY=FROM..TO:COUNT[:log]", with the scenario's own catalogue. Throws BadInput.
Axis parseAxis(std::string_view spec, const Catalogue& catalogue);

// The keys that a sweep of this scenario can vary, in the order of the settings table.
std::vector<std::string> sweepableKeys(const Scenario& scenario, const Catalogue& catalogue);
// Values to start from, spelt as after the "=": every choice, or some around the present one.
std::string suggestedValues(const Scenario& scenario, const Catalogue& catalogue,
                            std::string_view key);

}  // namespace idemsim
