#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "simulation/scenario/defence_spec.h"
#include "simulation/scenario/section.h"

namespace idemsim {

// Declares what bears a name of the user's. Each is made once and never moves, since a scenario
// holds its values by their settings' addresses.
class OwnSpecs {
 public:
  const DefenceSpec& layer(std::string_view name, const DefenceSpec& kind);
  Section effectTable(std::string_view name);
  Section paramTable(const std::vector<Param>& params);
  // With the actors and the stores in it.
  Section namesTable();
  const SettingSpec& wordFor(std::string_view part, const Text& label, std::string_view alias = {});

 private:
  std::string_view kept(std::string text) { return *texts_.insert(std::move(text)).first; }
  const SettingSpec& copyOf(const SettingSpec& model, std::string_view table);

  std::set<std::string> texts_;
  std::map<std::pair<std::string_view, const SettingSpec*>, SettingSpec> settings_;
  std::map<Param, SettingSpec> params_;
  std::map<std::pair<std::string_view, const DefenceSpec*>, DefenceSpec> layers_;
};

}  // namespace idemsim
