#include "simulation/scenario/catalogue.h"

#include <algorithm>
#include <stdexcept>

#include "simulation/scenario/settings.h"

namespace idemsim {

Catalogue::Catalogue(std::vector<const DefenceSpec*> defences)
    : defences_(std::move(defences)), points_(worldPoints()) {
  if (defences_.size() > EnumSet<LayerId>::kCapacity) throw std::length_error("too many defences");
  const auto append = [&](const std::vector<Section>& more) {
    sections_.insert(sections_.end(), more.begin(), more.end());
  };
  append(settings::trafficSections());
  append(settings::systemSections());
  for (const DefenceSpec* spec : defences_) {
    layers_.push_back(static_cast<LayerId>(layers_.size()));
    sections_.push_back({spec->name, spec->label, spec->help, spec->settings, true});
    points_.insert(points_.end(), spec->steps.begin(), spec->steps.end());
  }
  append(settings::troubleSections());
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
  for (const LayerId each : layers_) {
    const DefenceSpec& spec = defence(each);
    if (scenario.isOn(spec.name) && !(jobs && spec.forPeopleOnly)) active.push_back(each);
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
  for (const Section& each : sections_) {
    if (each.list || (each.optional && !scenario.isOn(each.name))) continue;
    for (const SettingSpec* spec : each.settings) {
      const auto* timer =
          spec->timer ? std::get_if<Duration>(&scenario.values.valueOf(*spec)) : nullptr;
      if (timer != nullptr && !timer->isZero()) found.push_back(*timer);
    }
  }
  return found;
}

std::optional<PointId> Catalogue::pointNamed(std::string_view name) const {
  const auto found = std::ranges::find(points_, name, &PointSpec::name);
  if (found == points_.end()) return std::nullopt;
  return static_cast<PointId>(found - points_.begin());
}

}  // namespace idemsim
