#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/scenario.h"
#include "simulation/trace/causes.h"
#include "simulation/trace/points.h"

namespace idemsim {

class Defence;
struct DefenceSetup;
struct DefenceSpec;

// A layer's usual place. `business` is just before the acts of the handler that has its effect.
enum class Site : std::uint8_t { nowhere, service, consumer, business };

struct Placement {
  Site wraps = Site::nowhere;  // Where `handle` runs, unless a list of steps says.
  bool outermost = false;      // There, before the layers that precede it in the catalogue.
  bool onlyThere = false;      // It makes no sense in the other handler.
  bool onPage = false;
  std::string guards{};                      // The effect that `guard` runs in, if any.
  bool guardsOutside = false;                // That is an effect at a provider, and not a row.
  bool needsLock = false;                    // Around that effect.
  StoreId store = StoreId::cache;            // Of the keys that it sends commands for.
  std::vector<const SettingSpec*> unread{};  // Settings of its kind that its others leave idle.
};

// A scenario, as one of its layers sees it.
struct LayerSettings : TableValues {
  LayerSettings(const Scenario& whole, const DefenceSpec& layer);

  const Scenario& scenario;
};

// All that the simulator knows of a defence.
struct DefenceSpec {
  // The table that holds its settings and switches it on: "lock", "layer.inbox".
  std::string_view table() const { return ownTable.empty() ? name : ownTable; }
  // The built-in defence that it is, or is one more of.
  const DefenceSpec& kind() const { return copyOf == nullptr ? *this : *copyOf; }

  std::string_view name{};
  Text label{};
  Text help{};
  Text noun{};  // As a sentence names it: "the lock".
  Text verb{};  // What an execution has done to its key once it is past: "taken".
  std::vector<const SettingSpec*> settings{};
  std::vector<PointSpec> steps{};
  std::vector<Cause> causes{};  // Beyond the common ones.
  bool exclusive = false;       // Its keys are locks, so overlaps and foreign unlocks are counted.
  bool forPeopleOnly = false;   // It does not apply to a scheduler's jobs.
  bool oneOfAKind = false;      // A request has room for what one such layer needs.
  bool isCode = false;          // It stands for the handlers that are code, and has no table.
  Placement (*place)(const LayerSettings&) = nullptr;
  // Says what the scenario lacks for this defence, or nothing.
  Text (*unmetNeed)(const LayerSettings&) = nullptr;
  std::unique_ptr<Defence> (*make)(const DefenceSetup&) = nullptr;
  // Of a layer that the user declares.
  std::string_view ownTable{};
  const DefenceSpec* copyOf = nullptr;
};

inline LayerSettings::LayerSettings(const Scenario& whole, const DefenceSpec& layer)
    : TableValues{whole.values, layer.settings}, scenario(whole) {}

}  // namespace idemsim
