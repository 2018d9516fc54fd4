#include "simulation/search/design_changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "simulation/kernel/problem.h"
#include "simulation/plan/backoff.h"
#include "simulation/scenario/outline.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/values.h"
#include "simulation/search/candidates.h"
#include "simulation/search/step_changes.h"

namespace idemsim {
namespace {

using ValueLadder = std::vector<Value>;

// These say what the design has to cope with, not how it copes.
bool isCircumstance(const Section& section, const SettingSpec& setting) {
  constexpr std::array<std::string_view, 4> kTables{"", "traffic", "scheduler", "limits"};
  using namespace settings;
  const std::array<const SettingSpec*, 8> given{
      &broker::kKind,          &broker::kStaleAck, &broker::kPartitions, &database::kKind,
      &service::kCrashNoticed, &service::kNodes,   &service::kRouting,   &cache::kBytesPerKey};
  return std::ranges::count(kTables, section.name) > 0 || std::ranges::count(given, &setting) > 0 ||
         (setting.name() == "ttl" &&
          (section.name == "provider_key" || section.kind == "provider_key")) ||
         (section.name.starts_with(kEffectTables) && setting.name() == effect::kAt.name());
}

// The model has these since people write them. One may mend an example by chance, as a jitter does
// with the one draw that search gives it, but no reviewer would take it for a repair.
bool isNeverAdvised(const SettingSpec& setting, std::string_view choice) {
  using Named = std::pair<std::string_view, std::string_view>;
  constexpr std::array kFlaws{Named{"store", "memory"},
                              Named{"acquire", "check_then_set"},
                              Named{"claim", "check_then_set"},
                              Named{"check", "get_then_delete"},
                              Named{"check", "delete_after_work"},
                              Named{"on_error", "keep"},
                              Named{"on_error", "store"},
                              Named{"release", "never"},
                              Named{"release", "on_success"},
                              Named{"release", "owner_get_then_delete"},
                              Named{"request_id", "none"},
                              Named{"request_id", "per_try"},
                              Named{"request_id", "server"},
                              Named{"ack", "before_work"},
                              Named{"reads", "replica"},
                              Named{"commit", "after_unlock"},
                              Named{"when_down", "fail_open"},
                              Named{"backoff_kind", "full_jitter"},
                              Named{"backoff_kind", "equal_jitter"},
                              Named{"backoff_kind", "decorrelated"}};
  return std::ranges::count(kFlaws, Named{setting.name(), choice}) > 0;
}

// What one execution may take: slow work, and each outside call up to its timeout.
Duration longestExecution(const Scenario& design, const Catalogue& catalogue) {
  const auto slow = [](const Delay& delay) { return Distribution(delay).at(0.99); };
  Duration total =
      std::max(slow(design[settings::service::kWork]), slow(design[settings::consumer::kWork]));
  const Outline outline = outlineOf(design, catalogue);
  for (const EffectSpec& effect : catalogue.effects()) {
    if (!effect.isOutside(design) || outline.handlerWith(effect.name) == nullptr) continue;
    using namespace settings::payment;
    const TableValues call{design.values, effect.settings};
    total = total + call[kTimeout].value_or(slow(call[kTakes]) + slow(call[kLatency]) * 2);
  }
  return total;
}

// An amount can mend an example by switching its layer off in all but name, or by having the caller
// wait out whatever went wrong.
bool isSensibleAmount(const Scenario& design, const Catalogue& catalogue,
                      const SettingSpec& setting, const Value& value) {
  constexpr Duration kLongestWait = 30_s;
  constexpr std::int64_t kMostTries = 5;
  const Value& present = design.values.valueOf(setting);
  if (const auto* tries = std::get_if<std::int64_t>(&value); tries && setting.name() == "tries") {
    if (*tries > std::max(kMostTries, std::get<std::int64_t>(present) + 1)) return false;
  }
  if (const auto* length = std::get_if<Duration>(&value)) {
    if (setting.name() == "wait" && *length >= design[settings::client::kTimeout]) return false;
    const auto* before = std::get_if<Duration>(&present);
    if (before == nullptr || *length < *before) {
      const std::string_view table = setting.key.substr(0, setting.key.rfind('.'));
      const std::optional<LayerId> layer = catalogue.layer(table.substr(table.find('.') + 1));
      const bool isHeld = setting.name() == "lease" ||
                          (setting.name() == "ttl" && layer && catalogue.defence(*layer).exclusive);
      if (!isHeld || *length < longestExecution(design, catalogue) * 2) return false;
    }
  }
  Scenario changed = design;
  changed.values.setValue(setting, value);
  return patienceOfCaller(changed) <= std::max(kLongestWait, patienceOfCaller(design) * 2);
}

std::vector<ValueLadder> otherDurations(const SettingSpec& setting, const Value& present,
                                        const std::vector<Duration>& lengths) {
  const auto* duration = std::get_if<Duration>(&present);
  if (duration == nullptr || duration->isZero()) return {{lengths.begin(), lengths.end()}};
  std::vector<ValueLadder> ladders(2);
  for (const std::int64_t times : {2, 5, 10, 100}) {
    ladders[0].emplace_back(*duration * times);
    ladders[1].emplace_back(*duration / times);
  }
  // No call should wait for ever.
  if (!setting.word.name.empty() && !setting.name().ends_with("timeout"))
    ladders[0].emplace_back(Word{});
  return ladders;
}

std::vector<ValueLadder> otherCounts(const SettingSpec& setting, const Value& present) {
  const auto* count = std::get_if<std::int64_t>(&present);
  if (count == nullptr) return {};
  std::vector<ValueLadder> ladders{{*count + 1, *count * 2, *count * 5}};
  if (!setting.word.name.empty()) ladders[0].emplace_back(Word{});
  if (*count > 1 && setting.name() == "tries") ladders.push_back({std::int64_t{1}});
  return ladders;
}

std::vector<ValueLadder> otherChoices(const SettingSpec& setting, const Value& present) {
  std::vector<ValueLadder> ladders;
  if (const auto* flag = std::get_if<bool>(&present)) ladders.push_back({!*flag});
  for (const Choice& choice : setting.choices) {
    const std::string name(choice.name);
    if (setting.type == ValueType::choice) {
      if (present != Value(name) && !isNeverAdvised(setting, name)) ladders.push_back({name});
      continue;
    }
    auto members = std::get<std::vector<std::string>>(present);
    if (std::erase(members, name) == 0) members.push_back(name);
    if (!members.empty()) ladders.push_back({members});
  }
  return ladders;
}

std::string assignmentOf(const SettingSpec& setting, const Value& value) {
  return std::string(setting.key) + "=" + formatValue(setting, value);
}

bool isWithinRange(const SettingSpec& setting, const Value& value) {
  try {
    parseValue(setting, formatValue(setting, value));
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

void addSettingChanges(const Scenario& design, const Catalogue& catalogue,
                       const SettingSpec& setting, ChangeGroups& groups) {
  const Value& present = design.values.valueOf(setting);
  std::vector<ValueLadder> ladders = otherChoices(setting, present);
  if (setting.type == ValueType::count) ladders = otherCounts(setting, present);
  if (setting.type == ValueType::duration)
    ladders = otherDurations(setting, present, tellingLengths(design, catalogue));
  const bool isAmount = setting.type == ValueType::count || setting.type == ValueType::duration;
  for (const ValueLadder& ladder : ladders) {
    std::vector<DesignChange>& group = groups.emplace_back();
    for (const Value& value : ladder) {
      if (!isWithinRange(setting, value) ||
          (isAmount && !isSensibleAmount(design, catalogue, setting, value)))
        continue;
      group.push_back({Text::tr("%1 → %2")
                           .arg(describeKey(catalogue, setting.key))
                           .arg(describeValue(setting, value)),
                       {assignmentOf(setting, value)},
                       isAmount});
    }
  }
}

// The layer as it stands, then each of its variants.
std::vector<DesignChange> waysToAdd(const DefenceSpec& layer, const Scenario& design) {
  std::vector<DesignChange> ways{
      {Text::tr("Add %1").arg(layer.noun), {std::string(layer.table()) + ".enabled=true"}}};
  for (const SettingSpec* setting : layer.settings) {
    for (const ValueLadder& other : otherChoices(*setting, design.values.valueOf(*setting))) {
      ways.push_back({Text::tr("Add %1 (%2: %3)")
                          .arg(layer.noun)
                          .arg(setting->label)
                          .arg(describeValue(*setting, other.front())),
                      {assignmentOf(*setting, other.front())}});
    }
  }
  return ways;
}

}  // namespace

std::string DesignChange::name() const { return fmt::to_string(fmt::join(assignments, " ")); }

Scenario DesignChange::appliedTo(Scenario scenario, const Catalogue& catalogue) const {
  for (const std::string& assignment : assignments)
    applyAssignment(scenario, catalogue, assignment);
  return scenario;
}

DesignChange bothOf(const DesignChange& first, const DesignChange& second) {
  DesignChange both{Text::tr("%1 + %2").arg(first.label).arg(second.label), first.assignments};
  const auto keyOf = [](const std::string& assignment) {
    return assignment.substr(0, assignment.find('='));
  };
  for (const std::string& later : second.assignments) {
    std::erase_if(both.assignments,
                  [&](const std::string& each) { return keyOf(each) == keyOf(later); });
    both.assignments.push_back(later);
  }
  return both;
}

ChangeGroups changesOf(const Scenario& design, const Catalogue& builtIn) {
  const Catalogue& catalogue = builtIn.of(design);
  ChangeGroups groups;
  for (const LayerId id : catalogue.layers()) {
    const DefenceSpec& layer = catalogue.defence(id);
    if (layer.isCode || isBeyondCode(design, catalogue, id)) continue;
    if (!design.isOn(layer.table())) {
      groups.push_back(waysToAdd(layer, design));
      continue;
    }
    groups.push_back(
        {{Text::tr("Remove %1").arg(layer.noun), {std::string(layer.table()) + ".enabled=false"}}});
  }
  for (std::vector<DesignChange>& group : stepChangesOf(design, catalogue))
    groups.push_back(std::move(group));
  for (const Section& section : catalogue.sections()) {
    if (section.list || (section.optional && !design.isOn(section.name))) continue;
    for (const SettingSpec* setting : section.settings) {
      if (!isCircumstance(section, *setting))
        addSettingChanges(design, catalogue, *setting, groups);
    }
  }
  return groups;
}

}  // namespace idemsim
