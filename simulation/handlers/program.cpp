#include "simulation/handlers/program.h"

#include <algorithm>

#include "simulation/kernel/overloaded.h"

namespace idemsim {
namespace {

Datum datumOfParam(const Value& value) {
  return std::visit(
      Overloaded{[](bool flag) { return Datum{flag}; },
                 [](std::int64_t count) { return Datum{count}; },
                 [](double number) { return Datum{number}; },
                 [](Duration length) { return Datum{static_cast<Micros>(length.micros())}; },
                 [](const std::string& text) { return Datum{text}; },
                 [](const auto& /*other*/) { return Datum(); }},
      value);
}

Program::Handler handlerIn(const Scenario& scenario, const HandlerKeys& keys) {
  Program::Handler handler;
  handler.code = scenario[keys.code];
  if (const CodeOrigin* origin = keys.originIn(scenario)) handler.origin = *origin;
  const CodeSurvey survey = surveyOf(handler.code);
  handler.stepsBesideActs =
      static_cast<int>(std::ranges::count_if(survey.uses, [](const ApiUse& use) {
        return use.entry->verb == Verb::transaction ||
               (use.entry->step && use.entry->step != PointKind::renewal);
      }));
  handler.comparesOrder = survey.words.contains("chosen_at");
  for (const Verb verb : {Verb::charge, Verb::publish, Verb::outbox})
    handler.whyCannot[verb] = whyCannotCall(scenario, keys.role, verb, {});
  return handler;
}

}  // namespace

Program::Program(const DefenceSetup& setup)
    : scenario(setup.scenario),
      service(handlerIn(scenario, kServiceKeys)),
      consumer(handlerIn(scenario, kConsumerKeys)) {
  if (const Section* table = setup.catalogue.section(kParamTable)) {
    for (const SettingSpec* param : table->settings)
      params.setField(
          {{std::string(param->name())}, datumOfParam(scenario.values.valueOf(*param))});
  }
  for (const ApiEntry& entry : handlerApi())
    points.add(entry.step ? setup.step({pointNameOf(entry), *entry.step, {}}) : PointId{});
}

}  // namespace idemsim
