#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/section.h"
#include "simulation/trace/causes.h"
#include "simulation/trace/points.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

class Defence;
struct DefenceSetup;

// All that the simulator knows of a defence.
struct DefenceSpec {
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
  // Says what the scenario lacks for this defence, or nothing.
  Text (*unmetNeed)(const Scenario&) = nullptr;
  std::unique_ptr<Defence> (*make)(const DefenceSetup&) = nullptr;
};

// Every table, setting, point and defence that a scenario can name.
class Catalogue {
 public:
  // The defences in the order that an execution meets them.
  explicit Catalogue(std::vector<const DefenceSpec*> defences);

  const std::vector<Section>& sections() const { return sections_; }
  const Section* section(std::string_view name) const;
  const Section& section(ListKind list) const;
  const SettingSpec* setting(std::string_view key) const;

  const std::vector<LayerId>& layers() const { return layers_; }
  const DefenceSpec& defence(LayerId layer) const { return *defences_[indexOf(layer)]; }
  std::optional<LayerId> layer(std::string_view name) const;
  // The layers that are switched on and apply to the scenario's callers.
  std::vector<LayerId> activeLayers(const Scenario& scenario) const;
  std::vector<Cause> causes(LayerId layer) const;
  // The timeouts, leases and TTLs that the scenario uses.
  std::vector<Duration> timers(const Scenario& scenario) const;

  const std::vector<PointSpec>& points() const { return points_; }
  const PointSpec& point(PointId id) const { return points_[indexOf(id)]; }
  std::optional<PointId> pointNamed(std::string_view name) const;

 private:
  std::vector<const DefenceSpec*> defences_;
  std::vector<LayerId> layers_;
  std::vector<Section> sections_;
  std::vector<PointSpec> points_;
};

}  // namespace idemsim
