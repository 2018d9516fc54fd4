#include "simulation/plan/handler_listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/handler_code.h"

namespace idemsim {
namespace {

using HandlerStepSpan = std::span<const HandlerStep>;

ListingFacts factsOf(const Scenario& scenario, const Catalogue& whole, const Plan& plan) {
  const auto lacksToken = [](const Fields& intent) {
    return intent[settings::intent::kToken] == TokenKind::missing;
  };
  const auto fences = [&](LayerId layer) {
    const DefenceSpec& spec = whole.defence(layer);
    return !spec.isCode && spec.place != nullptr && spec.place({scenario, spec}).needsLock;
  };
  return {.mayLackId = plan.rules.clients.requestId == IdPolicy::none,
          .mayLackToken = std::ranges::any_of(scenario.intents(), lacksToken),
          .failsOpen = plan.rules.cache.whenDown == WhenDown::fail_open,
          .hasFencing = std::ranges::any_of(whole.activeLayers(scenario), fences)};
}

std::optional<PointId> pointOfUse(const ApiUse& use, const Legend& legend) {
  switch (use.entry->verb) {
    case Verb::publish: return PointId::service_publish;
    case Verb::transaction: return PointId::commit;
    case Verb::effect: return legend.pointNamed(use.subject);
    default: return legend.pointNamed(pointNameOf(*use.entry));
  }
}

class HandlerLister {
 public:
  HandlerLister(const Scenario& scenario, const Catalogue& whole, const Plan& plan,
                const Legend& legend)
      : scenario_(scenario),
        whole_(whole),
        plan_(plan),
        legend_(legend),
        top_(lines_, factsOf(scenario, whole, plan)) {}

  std::vector<CodeLine> lines() && {
    for (const Defence* defence : plan_.onPage) defence->listOnPage(top_);
    for (const Node& node : plan_.nodes) {
      if (!Actor{node.role}.isExecution()) continue;
      const std::size_t first = lines_.size();
      node.role == Role::relay ? listRelay() : listHandler(node);
      for (CodeLine& line : std::span(lines_).subspan(first)) line.handler = node.role;
    }
    return std::move(lines_);
  }

 private:
  void listRelay() const {
    top_.line(fmt::format("-- Every {}, for each unsent row, the relay",
                          formatDuration(plan_.rules.database.outboxPoll)));
    top_.line("-- publishes the message,", PointId::outbox_publish);
    top_.line("-- and marks the row as sent.", PointId::outbox_mark);
  }

  void listHandler(const Node& node) {
    HandlerStepSpan steps = node.steps;
    const bool acksFirst = !steps.empty() && steps.front().kind == StepKind::ack;
    if (acksFirst) {
      top_.line("-- First the message is acknowledged.", PointId::consumer_ack);
      steps = steps.subspan(1);
    }
    if (keysOf(node.role).isCodeIn(scenario_)) {
      listOwnCode(scenario_[keysOf(node.role).code]);
    } else {
      if (std::ranges::any_of(steps, [&](const HandlerStep& step) { return usesCache(step); }))
        top_.line("local cache = cache.quiet -- gives DOWN");
      top_.line("function handle(req)");
      listSteps(steps, top_.nested());
      top_.line("end");
    }
    if (node.role == Role::service) top_.line("-- Then the answer is sent.", node.lastAct);
    if (node.role == Role::consumer && !acksFirst)
      top_.line("-- SUCCESS or REJECTED is acknowledged.", node.lastAct);
  }

  void listOwnCode(std::string_view code) {
    const std::size_t first = lines_.size();
    const CodeSurvey survey = surveyOf(code);
    for (std::uint16_t number = 1; !code.empty(); ++number) {
      const std::string_view line = code.substr(0, code.find('\n'));
      lines_.push_back(
          {.text = std::string(line), .step = {}, .number = static_cast<LineNumber>(number)});
      code.remove_prefix(std::min(code.size(), line.size() + 1));
    }
    for (const ApiUse& use : survey.uses) {
      std::optional<PointId>& step = lines_[first + indexOf(use.line) - 1].step;
      if (const std::optional<PointId> point = pointOfUse(use, legend_)) step = point;
    }
  }

  bool usesCache(const HandlerStep& step) const {
    return step.kind == StepKind::layer && legend_.layers[step.layer].store == StoreId::cache;
  }

  Listing ofLayer(const Listing& code, LayerId layer, Listing::Rest rest = {}) const {
    return code.ofLayer(legend_.layers[layer], whole_.defence(layer).copyOf != nullptr,
                        std::move(rest));
  }

  void listSteps(HandlerStepSpan steps, const Listing& code) const {
    if (steps.empty()) return code.line("return SUCCESS");
    const HandlerStep& step = steps.front();
    switch (step.kind) {
      case StepKind::layer:
        return plan_.layers[step.layer].defence->list(ofLayer(
            code, step.layer, [&](const Listing& inner) { listSteps(steps.subspan(1), inner); }));
      case StepKind::transaction: return listTransaction(steps.subspan(1), code);
      case StepKind::commit:
        if (steps.size() > 1) code.line("finished = true");
        return code.line("return SUCCESS");
      case StepKind::work: code.line("work()", step.point); break;
      case StepKind::publish: code.line("publish()", step.point); break;
      case StepKind::outbox: code.line("outbox()", step.point); break;
      default: listEffect(step, code);
    }
    listSteps(steps.subspan(1), code);
  }

  void listTransaction(HandlerStepSpan steps, const Listing& code) const {
    const auto commit = std::ranges::find(steps, StepKind::commit, &HandlerStep::kind);
    const HandlerStepSpan after(commit == steps.end() ? commit : commit + 1, steps.end());
    const bool mayAnswer = std::any_of(steps.begin(), commit, [&](const HandlerStep& step) {
      return step.kind == StepKind::layer ||
             (step.kind == StepKind::effect && !plan_.effects[step.effect].guards.empty());
    });
    const bool stopsEarly = mayAnswer && !after.empty();
    if (stopsEarly) code.line("local finished");
    const char* result = stopsEarly ? "local answer = " : "";
    code.line(fmt::format("{}db.transaction(function()", after.empty() ? "return " : result));
    listSteps(stopsEarly ? steps : HandlerStepSpan(steps.begin(), commit), code.nested());
    code.line(mayAnswer ? "end, { rollback_on = ERROR })" : "end)", PointId::commit);
    if (stopsEarly) code.line("if answer ~= SUCCESS or not finished then return answer end");
    if (!after.empty()) listSteps(after, code);
  }

  std::string callOf(EffectId effect, std::string_view options) const {
    const std::string& name = legend_.effects[effect].name;
    if (effect <= EffectId::charge) return name + std::string(options.empty() ? "()" : options);
    return fmt::format("effect(\"{}\"{}{})", name, options.empty() ? "" : ", ", options);
  }

  void listEffect(const HandlerStep& step, const Listing& code) const {
    std::vector<std::string> tables;
    std::vector<const Defence*> guards;
    for (const Defence* guard : plan_.effects[step.effect].guards) {
      for (const std::string& options : guard->listGuard(ofLayer(code, guard->layer()))) {
        tables.push_back(options);
        guards.push_back(guard);
      }
    }
    if (tables.size() > 1 && plan_.effects[step.effect].store == StoreId::database)
      return listSeveralGuards(step, tables, guards, code);
    // Of several keys at one provider, the one that is kept longest decides.
    if (tables.size() > 1) tables = {longestKept(tables, guards)};
    if (step.withOutbox) tables.emplace_back("outbox = true");
    const std::string call =
        callOf(step.effect, tables.empty() ? "" : fmt::format("{{ {} }}", fmt::join(tables, ", ")));
    if (guards.empty() || !mayRefuse(*guards.front(), code)) return code.line(call, step.point);
    code.line(fmt::format("if not {} then", call), step.point);
    guards.front()->listRefusal(ofLayer(code, guards.front()->layer()).nested());
    code.line("end");
  }

  void listSeveralGuards(const HandlerStep& step, const std::vector<std::string>& tables,
                         const std::vector<const Defence*>& guards, const Listing& code) const {
    const std::string call = callOf(step.effect, "{}");
    const std::size_t closing = call.rfind('}');
    code.line("local _, unmet = " + call.substr(0, closing), step.point);
    for (const std::string& options : tables) code.line(fmt::format("  {{ {} }},", options));
    if (step.withOutbox) code.line("  outbox = true,");
    code.line(call.substr(closing));
    for (std::size_t i = 0; i < guards.size(); ++i) {
      if (!mayRefuse(*guards[i], code)) continue;
      code.line(fmt::format("if unmet == {} then", i + 1));
      guards[i]->listRefusal(ofLayer(code, guards[i]->layer()).nested());
      code.line("end");
    }
  }

  std::string longestKept(const std::vector<std::string>& tables,
                          const std::vector<const Defence*>& guards) const {
    const auto longest = std::ranges::max_element(guards, {}, [&](const Defence* guard) {
      const Value& ttl = scenario_.values.valueOf(*whole_.defence(guard->layer()).settings.front());
      return std::holds_alternative<Duration>(ttl) ? std::get<Duration>(ttl) : Duration::forever();
    });
    return tables[static_cast<std::size_t>(longest - guards.begin())];
  }

  bool mayRefuse(const Defence& guard, const Listing& code) const {
    std::vector<CodeLine> unused;
    return guard.listRefusal(ofLayer(Listing(unused, code.facts()), guard.layer()));
  }

  const Scenario& scenario_;
  const Catalogue& whole_;
  const Plan& plan_;
  const Legend& legend_;
  std::vector<CodeLine> lines_;
  Listing top_;
};

}  // namespace

std::vector<CodeLine> listingOf(const Scenario& scenario, const Catalogue& whole, const Plan& plan,
                                const Legend& legend) {
  return HandlerLister(scenario, whole, plan, legend).lines();
}

}  // namespace idemsim
