#pragma once

// Changing one setting by its dotted key, as `--set` and a sweep's axes do. Throws BadInput.

#include <string>
#include <string_view>

#include "simulation/scenario/catalogue.h"
#include "simulation/scenario/raw_value.h"

namespace idemsim {

// What a key names: "lock.ttl", "lock.enabled", "fault.2.for" or "service.work.p99".
struct SettingAddress {
  const Section* section = nullptr;
  const SettingSpec* setting = nullptr;  // Null for `enabled`.
  std::size_t entry = 0;                 // From 0, in a list.
  std::string delayPart{};               // One entry of a delay's table, or empty.
};

// The user's own tables are known only to `Catalogue::of` their scenario.
SettingAddress resolveKey(const Catalogue& catalogue, std::string_view key);

// Setting a key of an optional part switches the part on. "fault.N" may name one past the last.
// "expect.METRIC" sets a goal. "layer.NAME.kind" and "effect.NAME.at" add what is not yet there.
void applyOverride(Scenario& scenario, const Catalogue& catalogue, std::string_view key,
                   std::string_view typed);

// "KEY=VALUE"
void applyAssignment(Scenario& scenario, const Catalogue& catalogue, std::string_view assignment);

// The key's present value, as a person would type it.
std::string typedValue(const Scenario& scenario, const Catalogue& catalogue, std::string_view key);

// "Lock: TTL"
Text describeKey(const Catalogue& catalogue, std::string_view key);

// The setting of that name in the section, or BadInput with the nearest one.
const SettingSpec& settingIn(const Section& section, std::string_view name);
// Checks a value and stores it.
void store(Fields& fields, const SettingSpec& setting, const RawValue& raw);
// The stand-in for every optional part's `enabled` key.
const Setting<bool>& enabledSetting();

}  // namespace idemsim
