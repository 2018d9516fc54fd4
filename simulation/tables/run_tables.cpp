#include "simulation/tables/run_tables.h"

#include <map>

#include "simulation/plan/compile.h"
#include "simulation/tables/event_fields.h"
#include "simulation/tables/metrics_json.h"
#include "simulation/tables/ordered_traces.h"
#include "simulation/tables/run_schema.h"

namespace idemsim {
namespace {

Cell textCell(std::string_view text) { return std::string(text); }
Cell wholeCell(std::uint64_t number) { return static_cast<std::int64_t>(number); }
Cell timeCell(Instant at) { return at.sinceStart().millis(); }
Cell causeCell(Cause cause) { return cause == nullptr ? Cell() : textCell(cause->name); }

// Turns one intent into its rows.
class IntentRows {
 public:
  IntentRows(const IntentTrace& trace, const Legend& legend, const RowOut& out)
      : trace_(trace), legend_(legend), out_(out), id_(wholeCell(indexOf(trace.summary.id))) {}

  void writeSummary() const {
    const IntentSummary& intent = trace_.summary;
    out_(schema::kIntents,
         {id_, textCell(describe(intent.outcome).name), textCell(describe(intent.told).name),
          wholeCell(intent.writes), wholeCell(intent.charges), wholeCell(intent.requests),
          wholeCell(intent.executions),
          intent.layer ? textCell(legend_.layers[*intent.layer].name) : Cell(),
          causeCell(intent.cause), timeCell(intent.firstClick), intent.answerTime.millis(),
          timeCell(intent.end), effectsCell(intent.duplicated), effectsCell(intent.missing)});
  }

  void writeExecutions() const {
    struct Life {
      const Event* ended = nullptr;
      std::string keys;
    };
    std::map<Actor, Life> lives;
    for (const Event& event : trace_.events) {
      if (event.as<event::Ended>() != nullptr) lives[event.actor].ended = &event;
      const auto* judged = event.as<event::Judged>();
      if (judged == nullptr || judged->key.isNone()) continue;
      std::string& keys = lives[event.actor].keys;
      keys.append(keys.empty() ? "" : " ").append(legend_.nameOf(judged->key));
    }
    for (const Event& event : trace_.events) {
      const auto* began = event.as<event::Began>();
      if (began == nullptr || event.actor.role == Role::relay) continue;
      const Life& life = lives[event.actor];
      const auto* end = life.ended == nullptr ? nullptr : life.ended->as<event::Ended>();
      const bool crashed = end != nullptr && end->crashed;
      const Event* sent = trace_.causeOf(event);
      out_(schema::kExecutions,
           {id_, actorCode(event.actor), textCell(sourceOf(event, trace_)),
            sent == nullptr ? Cell() : actorCode(sent->actor), legend_.nameOf(began->request),
            life.keys, end == nullptr || crashed ? Cell() : textCell(describe(end->answer).name),
            wholeCell(crashed ? 1 : 0), began->queued.millis(), timeCell(event.at),
            end == nullptr ? Cell() : timeCell(life.ended->at), wholeCell(indexOf(began->pod))});
    }
  }

  void writeVerdictsAndEffects() const {
    for (const Event& event : trace_.events) {
      if (const auto* judged = event.as<event::Judged>()) {
        out_(schema::kVerdicts,
             {id_, actorCode(event.actor), textCell(legend_.layers[judged->layer].name),
              textCell(describe(judged->verdict).name), textCell(describe(judged->action).name),
              causeCell(judged->cause), legend_.nameOf(judged->key), timeCell(event.at)});
      }
      const auto* effect = event.as<event::Effect>();
      if (effect != nullptr && effect->state == EffectState::applied) {
        out_(schema::kEffects, {id_, actorCode(event.actor), legend_.effects[effect->effect].name,
                                wholeCell(effect->count), timeCell(event.at)});
      }
    }
  }

  void writeEvents() const {
    std::uint64_t number = 0;
    for (const Event& event : trace_.events) {
      EventFields fields = fieldsOf(event, legend_);
      out_(schema::kEvents,
           {id_, wholeCell(++number),
            event.cause == EventIndex::none ? Cell() : wholeCell(indexOf(event.cause) + 1),
            wholeCell(event.order), timeCell(event.at), actorCode(event.actor),
            textCell(fields.kind), textCell(fields.subject), std::move(fields.detail),
            std::move(fields.key)});
    }
  }

 private:
  Cell effectsCell(EnumSet<EffectId> effects) const {
    std::string names;
    for (const EffectId effect : legend_.effectsInOrder) {
      if (effects.contains(effect))
        names.append(names.empty() ? "" : " ").append(legend_.effects[effect].name);
    }
    return names;
  }

  const IntentTrace& trace_;
  const Legend& legend_;
  const RowOut& out_;
  Cell id_;
};

void writeMetricRows(const Metrics& metrics, const Catalogue& catalogue, const RowOut& out) {
  constexpr EnumArray<MetricUnit::millis, std::string_view> kUnits{
      {"count", "share", "keys", "bytes", "ms"}};
  for (const MetricSpec& metric : metricsOf(catalogue, {&metrics})) {
    out(schema::kMetrics,
        {metric.path, metricCell(metric, metrics), textCell(kUnits[metric.unit])});
  }
}

}  // namespace

TableSource runTables(const Scenario& scenario, const Catalogue& catalogue, bool withEvents) {
  using namespace schema;
  std::vector tables{&kIntents, &kExecutions, &schema::kVerdicts, &kEffects, &kMetrics};
  if (withEvents) tables.push_back(&kEvents);
  return {"run", scenario, tables,
          [scenario, &catalogue, withEvents](const RowOut& out, const Control& control) {
            const Plan plan = compile(scenario, catalogue);
            const auto writeRows = [&](const IntentTrace& trace) {
              const IntentRows rows(trace, *plan.legend, out);
              rows.writeSummary();
              rows.writeExecutions();
              rows.writeVerdictsAndEffects();
              if (withEvents) rows.writeEvents();
            };
            writeMetricRows(forEachIntent(plan, Tracing::on, control, writeRows),
                            catalogue.of(scenario), out);
          }};
}

TableSource intentsTable(const Scenario& scenario, const Catalogue& catalogue) {
  return {"run",
          scenario,
          {&schema::kIntents},
          [scenario, &catalogue](const RowOut& out, const Control& control) {
            const Plan plan = compile(scenario, catalogue);
            forEachIntent(plan, Tracing::off, control, [&](const IntentTrace& trace) {
              IntentRows(trace, *plan.legend, out).writeSummary();
            });
          }};
}

}  // namespace idemsim
