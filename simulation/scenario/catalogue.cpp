#include "simulation/scenario/catalogue.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>
#include <tuple>

#include "simulation/kernel/require.h"
#include "simulation/language/survey.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/own_specs.h"
#include "simulation/scenario/settings.h"

namespace idemsim {

struct Catalogue::Extensions {
  using OwnParts =
      std::tuple<std::vector<std::string>, std::vector<OwnLayer>, std::vector<Param>, bool>;

  const DefenceSpec* code = nullptr;
  std::mutex mutex;
  OwnSpecs specs;
  std::map<OwnParts, std::unique_ptr<const Catalogue>> catalogues;
};

bool EffectSpec::isOutside(const Scenario& scenario) const {
  if (name == kWriteEffect || name == kChargeEffect) return name == kChargeEffect;
  return TableValues{scenario.values, settings}[settings::effect::kAt] == EffectPlace::outside;
}

Catalogue::Catalogue(const std::vector<const DefenceSpec*>& defences, const DefenceSpec* code)
    : builtIn_(this), extensions_(std::make_unique<Extensions>()), points_(worldPoints()) {
  if (defences.size() > EnumSet<LayerId>::kCapacity) throw std::length_error("too many defences");
  extensions_->code = code;
  for (const auto& more :
       {settings::trafficSections(), settings::systemSections(), settings::messagingSections()})
    sections_.insert(sections_.end(), more.begin(), more.end());
  effects_.add({kWriteEffect, point(PointId::write).label, {}, PointId::write});
  effects_.add({kChargeEffect, point(PointId::charge).label,
                section(settings::payment::kPart)->settings, PointId::charge});
  for (const DefenceSpec* spec : defences) addLayer(*spec);
  addClosingSections();
}

Catalogue::Catalogue(const Catalogue& builtIn, const Scenario& scenario)
    : builtIn_(&builtIn),
      effects_(builtIn.effects_),
      defences_(builtIn.defences_),
      layers_(builtIn.layers_),
      sections_(builtIn.sections_.begin(),
                std::ranges::find(builtIn.sections_, kNamesTable, &Section::name)),
      points_(builtIn.points_) {
  OwnSpecs& specs = builtIn.extensions_->specs;
  for (const OwnLayer& own : scenario.ownLayers) {
    const std::optional<LayerId> kind = builtIn.layer(own.kind);
    require(kind.has_value(), "A layer is of a kind that the catalogue lacks.");
    if (kind) addLayer(specs.layer(own.name, builtIn.defence(*kind)));
  }
  const DefenceSpec* code = builtIn.extensions_->code;
  if (code != nullptr && hasCode(scenario) && layers_.size() < EnumSet<LayerId>::kCapacity) {
    codeLayer_ = static_cast<LayerId>(layers_.size());
    addLayer(*code);
  }
  if (!scenario.params.empty()) sections_.push_back(specs.paramTable(scenario.params));
  for (const std::string& name : scenario.ownEffects) {
    const Section& table = sections_.emplace_back(specs.effectTable(name));
    effects_.add(
        {table.ownName, table.label, table.settings, static_cast<PointId>(points_.size())});
    // Whatever strikes a write can strike an outside effect, so one kind serves until it is placed.
    points_.push_back({name, PointKind::charge, table.label});
  }
  addClosingSections();
}

Catalogue::~Catalogue() = default;

void Catalogue::addLayer(const DefenceSpec& spec) {
  const bool isOwn = spec.copyOf != nullptr;
  layers_.push_back(static_cast<LayerId>(layers_.size()));
  defences_.push_back(&spec);
  points_.insert(points_.end(), spec.steps.begin(), spec.steps.end());
  if (spec.isCode) return;
  sections_.push_back({spec.table(),
                       spec.label,
                       spec.help,
                       spec.settings,
                       true,
                       {},
                       isOwn ? spec.name : "",
                       isOwn ? spec.kind().name : ""});
}

void Catalogue::addClosingSections() {
  OwnSpecs& specs = builtIn_->extensions_->specs;
  Section& names = sections_.emplace_back(specs.namesTable());
  for (const EffectSpec& each : effects_)
    names.settings.push_back(&specs.wordFor(each.name, each.label));
  for (const DefenceSpec* each : defences_)
    names.settings.push_back(&specs.wordFor(each->name, each->label));
  for (const Section& each : settings::troubleSections()) sections_.push_back(each);
}

const Catalogue& Catalogue::of(const Scenario& scenario) const {
  const bool isCoded = hasCode(scenario);
  if (scenario.ownEffects.empty() && scenario.ownLayers.empty() && scenario.params.empty() &&
      !isCoded)
    return *builtIn_;
  Extensions& all = *builtIn_->extensions_;
  const std::scoped_lock alone(all.mutex);
  std::unique_ptr<const Catalogue>& found =
      all.catalogues[{scenario.ownEffects, scenario.ownLayers, scenario.params, isCoded}];
  if (found == nullptr) found.reset(new Catalogue(*builtIn_, scenario));
  return *found;
}

std::optional<EffectId> Catalogue::effect(std::string_view name) const {
  const auto found = std::ranges::find(effects_, name, &EffectSpec::name);
  if (found == effects_.end()) return std::nullopt;
  return static_cast<EffectId>(found - effects_.begin());
}

Text Catalogue::nameGiven(const Scenario& scenario, std::string_view part) const {
  for (const SettingSpec* word : of(scenario).section(kNamesTable)->settings) {
    if (word->name() == part)
      return Text::givenName(std::get<std::string>(scenario.values.valueOf(*word)));
  }
  return {};
}

const Section* Catalogue::section(std::string_view name) const {
  const auto found = std::ranges::find(sections_, name, &Section::name);
  return found == sections_.end() ? nullptr : &*found;
}

const Section& Catalogue::section(ListKind list) const {
  return *std::ranges::find(sections_, std::optional(list), &Section::list);
}

const SettingSpec* Catalogue::setting(std::string_view key) const {
  for (const Section& each : sections_) {
    for (const SettingSpec* spec : each.settings) {
      if (spec->key == key) return spec;
    }
  }
  return nullptr;
}

std::optional<LayerId> Catalogue::layer(std::string_view name) const {
  for (const LayerId each : layers_) {
    if (defence(each).name == name) return each;
  }
  return std::nullopt;
}

std::vector<LayerId> Catalogue::activeLayers(const Scenario& scenario) const {
  const bool jobs = scenario.isOn(settings::scheduler::kPart);
  std::vector<LayerId> active;
  const Catalogue& whole = of(scenario);
  for (const LayerId each : whole.layers_) {
    const DefenceSpec& spec = whole.defence(each);
    if (spec.isCode || (scenario.isOn(spec.table()) && !(jobs && spec.forPeopleOnly)))
      active.push_back(each);
  }
  return active;
}

std::vector<Cause> Catalogue::causes(LayerId layer) const {
  std::vector<Cause> all = commonCauses();
  all.insert(all.end(), defence(layer).causes.begin(), defence(layer).causes.end());
  return all;
}

std::vector<Duration> Catalogue::timers(const Scenario& scenario) const {
  std::vector<Duration> found;
  for (const Section& each : of(scenario).sections_) {
    if (each.list || (each.optional && !scenario.isOn(each.name))) continue;
    for (const SettingSpec* spec : each.settings) {
      const auto* timer =
          spec->timer ? std::get_if<Duration>(&scenario.values.valueOf(*spec)) : nullptr;
      if (timer != nullptr && !timer->isZero()) found.push_back(*timer);
    }
  }
  for (const HandlerKeys* handler : kHandlers) {
    if (!handler->isCodeIn(scenario)) continue;
    for (const Duration written : surveyOf(scenario[handler->code]).durations) {
      if (!written.isZero()) found.push_back(written);
    }
  }
  return found;
}

std::optional<PointId> Catalogue::pointNamed(std::string_view name) const {
  const auto found = std::ranges::find(points_, name, &PointSpec::name);
  if (found == points_.end()) return std::nullopt;
  return static_cast<PointId>(found - points_.begin());
}

std::vector<PointSpec> pointsOf(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  std::vector<PointSpec> points = whole.points();
  for (const EffectSpec& effect : whole.effects()) {
    if (!effect.isOutside(scenario)) points[indexOf(effect.point)].kind = PointKind::write;
  }
  return points;
}

}  // namespace idemsim
