#include "simulation/scenario/own_specs.h"

#include <fmt/format.h>

#include "simulation/scenario/settings.h"

namespace idemsim {

const SettingSpec& OwnSpecs::copyOf(const SettingSpec& model, std::string_view table) {
  const std::string_view key = kept(fmt::format("{}.{}", table, model.name()));
  const auto [entry, isNew] = settings_.try_emplace({key, &model}, model);
  if (isNew) entry->second.key = key;
  return entry->second;
}

const DefenceSpec& OwnSpecs::layer(std::string_view name, const DefenceSpec& kind) {
  name = kept(std::string(name));
  const auto [entry, isNew] = layers_.try_emplace({name, &kind}, kind);
  DefenceSpec& spec = entry->second;
  if (!isNew) return spec;
  spec.name = name;
  spec.ownTable = kept(fmt::format("{}.{}", kLayerTables, name));
  spec.copyOf = &kind;
  spec.label = Text::verbatim(name);
  spec.noun = Text::tr("the %1").arg(name);
  for (const SettingSpec*& setting : spec.settings) setting = &copyOf(*setting, spec.ownTable);
  for (PointSpec& step : spec.steps) {
    step.name.replace(0, kind.name.size(), name);
    step.label = Text::tr("%1 (%2)").arg(step.label).arg(name);
  }
  return spec;
}

Section OwnSpecs::effectTable(std::string_view name) {
  using namespace settings;
  const std::string_view table = kept(fmt::format("{}.{}", kEffectTables, name));
  return {.name = table,
          .label = Text::verbatim(name),
          .help = Text::tr("Something that each intent needs done once. All but where it happens "
                           "is for an outside effect."),
          .settings = {&copyOf(effect::kAt, table), &copyOf(payment::kLatency, table),
                       &copyOf(payment::kTakes, table), &copyOf(payment::kTimeout, table),
                       &copyOf(payment::kError, table)},
          .ownName = kept(std::string(name))};
}

Section OwnSpecs::paramTable(const std::vector<Param>& params) {
  Section table{kParamTable, Text::tr("Parameters"),
                Text::tr("Values that the code reads as param.NAME, and that a sweep can vary.")};
  for (const Param& param : params) {
    const std::string_view key = kept(fmt::format("{}.{}", kParamTable, param.name));
    const bool isText = param.type == ValueType::text;
    const SettingDeclaration declared{.key = key,
                                      .label = Text::verbatim(param.name),
                                      .help = Text::tr("The code reads it as %1.").arg(key),
                                      .initial = isText ? "" : "0",
                                      .most = isText ? "200" : "",
                                      .required = true,
                                      .timer = param.type == ValueType::duration};
    table.settings.push_back(&params_.try_emplace(param, declared, param.type).first->second);
  }
  return table;
}

Section OwnSpecs::namesTable() {
  return {kNamesTable,
          Text::tr("Names"),
          Text::tr("Your own words, for stories, pictures and reports. Keys and metrics keep "
                   "theirs. For two languages, write the English, \" / \" and the Chinese."),
          {&wordFor("client", Text::tr("Client"), "scheduler"),
           &wordFor("gateway", Text::tr("Gateway")), &wordFor("rpc", Text::tr("RPC")),
           &wordFor("service", Text::tr("Service")), &wordFor("relay", Text::tr("Relay"), "outbox"),
           &wordFor("broker", Text::tr("Broker"), "queue"),
           &wordFor("consumer", Text::tr("Consumer")), &wordFor("cache", Text::tr("Cache")),
           &wordFor("database", Text::tr("Database")), &wordFor("memory", Text::tr("Memory")),
           &wordFor("provider", Text::tr("Provider"), "payment")}};
}

const SettingSpec& OwnSpecs::wordFor(std::string_view part, const Text& label,
                                     std::string_view alias) {
  const std::string_view key = kept(fmt::format("{}.{}", kNamesTable, part));
  const SettingDeclaration word{.key = key,
                                .label = label,
                                .help = Text::tr("What to call it."),
                                .most = "40",
                                .alias = alias};
  return settings_.try_emplace({key, nullptr}, word, ValueType::text).first->second;
}

}  // namespace idemsim
