#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/defence_spec.h"
#include "simulation/scenario/section.h"

namespace idemsim {

inline constexpr std::string_view kWriteEffect = "write";
inline constexpr std::string_view kChargeEffect = "charge";

struct EffectSpec {
  bool isOutside(const Scenario& scenario) const;

  std::string_view name{};
  Text label{};
  std::vector<const SettingSpec*> settings{};
  PointId point{};
};

// Every table, setting, point, effect and defence that a scenario can name.
class Catalogue {
 public:
  // The defences in the order that an execution meets them, and the layer that runs a user's code.
  explicit Catalogue(const std::vector<const DefenceSpec*>& defences,
                     const DefenceSpec* code = nullptr);
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue();

  // The catalogue with the scenario's own effects, layers, code and parameters after the built-in
  // ones, and no other scenario's. It, and all that it declares, lasts as long as the built-in one.
  const Catalogue& of(const Scenario& scenario) const;
  const Catalogue& builtIn() const { return *builtIn_; }

  const std::vector<Section>& sections() const { return sections_; }
  const Section* section(std::string_view name) const;
  const Section& section(ListKind list) const;
  const SettingSpec* setting(std::string_view key) const;

  const std::vector<LayerId>& layers() const { return layers_; }
  const DefenceSpec& defence(LayerId layer) const { return *defences_[indexOf(layer)]; }
  std::optional<LayerId> layer(std::string_view name) const;
  // None unless a handler is code.
  std::optional<LayerId> codeLayer() const { return codeLayer_; }
  // The layers that are switched on and apply to the scenario's callers.
  std::vector<LayerId> activeLayers(const Scenario& scenario) const;
  std::vector<Cause> causes(LayerId layer) const;
  // The timeouts, leases and TTLs that the scenario uses.
  std::vector<Duration> timers(const Scenario& scenario) const;

  const IdTable<EffectId, EffectSpec>& effects() const { return effects_; }
  std::optional<EffectId> effect(std::string_view name) const;
  // The user's word for an actor, a store, a layer or an effect; empty if there is none.
  Text nameGiven(const Scenario& scenario, std::string_view part) const;

  const std::vector<PointSpec>& points() const { return points_; }
  const PointSpec& point(PointId id) const { return points_[indexOf(id)]; }
  std::optional<PointId> pointNamed(std::string_view name) const;

 private:
  struct Extensions;

  Catalogue(const Catalogue& builtIn, const Scenario& scenario);
  void addLayer(const DefenceSpec& spec);
  void addClosingSections();

  const Catalogue* builtIn_;
  std::unique_ptr<Extensions> extensions_;  // Of the built-in one.
  IdTable<EffectId, EffectSpec> effects_;
  std::vector<const DefenceSpec*> defences_;
  std::vector<LayerId> layers_;
  std::optional<LayerId> codeLayer_;
  std::vector<Section> sections_;
  std::vector<PointSpec> points_;
};

// The points of `Catalogue::of`, with each of the scenario's own effects of the kind that it is.
std::vector<PointSpec> pointsOf(const Scenario& scenario, const Catalogue& catalogue);

}  // namespace idemsim
