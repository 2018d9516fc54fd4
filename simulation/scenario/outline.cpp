#include "simulation/scenario/outline.h"

#include <algorithm>
#include <span>

#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

const ListedStep kTransaction{StepKind::transaction, kTransactionStep};
const ListedStep kWorking{StepKind::work, kWorkStep};
const ListedStep kPublishing{StepKind::publish, kPublishStep};

bool lists(const ListedSteps& steps, std::string_view name) {
  return std::ranges::find(steps, name, &ListedStep::name) != steps.end();
}

Placement placementOf(const Scenario& scenario, const DefenceSpec& spec) {
  return spec.place == nullptr ? Placement{} : spec.place({scenario, spec});
}

class Outliner {
 public:
  Outliner(const Scenario& scenario, const Catalogue& catalogue)
      : scenario_(scenario),
        catalogue_(catalogue),
        listable_(listableSteps(scenario, catalogue)),
        hasBroker_(scenario.isOn(settings::broker::kPart)) {}

  Outline outline() && {
    outline_.placements.resize(catalogue_.layers().size());
    for (const LayerId layer : catalogue_.activeLayers(scenario_))
      outline_.placements[layer] = placementOf(scenario_, catalogue_.defence(layer));
    const bool serviceIsListed = read(kServiceKeys, outline_.service);
    const bool consumerIsListed = read(kConsumerKeys, outline_.consumer);
    if (!serviceIsListed && hasBroker_) outline_.service = {kPublishing};
    if (hasBroker_ ? !consumerIsListed : !serviceIsListed) addBusiness();
    if (catalogue_.codeLayer()) {
      addWhatCodeOwes();
      replaceLayersByCode();
    }
    addUnlistedLayers();
    addUsualTransaction();
    return std::move(outline_);
  }

 private:
  // Whether the scenario gives it.
  bool read(const HandlerKeys& handler, ListedSteps& steps) {
    const std::optional<LayerId> code = catalogue_.codeLayer();
    if (!code || !handler.isCodeIn(scenario_)) return readList(handler.steps, steps);
    if (handler.role == Role::consumer && !hasBroker_) return false;
    steps.push_back({.kind = StepKind::layer, .name = kCodeLayer, .layer = *code, .isCode = true});
    const CodeSurvey survey = surveyOf(scenario_[handler.code]);
    for (const ApiUse& use : survey.uses) {
      const Verb verb = use.entry->verb;
      if (verb < Verb::work || verb > Verb::outbox) continue;
      if (verb == Verb::effect && use.subject.empty()) {
        for (const std::string& name : scenario_.ownEffects) {
          if (survey.words.contains(name)) addAct(steps, name);
        }
      } else if (whyCannotCall(scenario_, handler.role, verb, use.subject).empty()) {
        addAct(steps, verb == Verb::effect ? use.subject : use.entry->name);
      }
    }
    return true;
  }

  void addAct(ListedSteps& steps, std::string_view name) const {
    if (!lists(steps, name))
      steps.push_back(*std::ranges::find(listable_, name, &ListedStep::name));
  }

  // An intent needs what the scenario declares, whatever the code does.
  void addWhatCodeOwes() {
    const auto owe = [&](ListedSteps& steps, std::string_view name) {
      if (!isCode(steps) || outline_.handlerWith(name) != nullptr) return;
      addAct(steps, name);
      steps.back().isUnwritten = true;
    };
    if (hasBroker_ && !lists(outline_.service, kOutboxStep)) owe(outline_.service, kPublishStep);
    for (const EffectSpec& effect : catalogue_.effects()) {
      if ((effect.name == kWriteEffect && !scenario_[settings::traffic::kNeedsWrite]) ||
          (effect.name == kChargeEffect && !scenario_.isOn(settings::payment::kPart)))
        continue;
      owe(isCode(outline_.consumer) ? outline_.consumer : outline_.service, effect.name);
    }
  }

  bool isReplacedByCode(std::string_view layer, const Placement& place) {
    if (!place.guards.empty() && isCode(handlerOf(place.guards))) return true;
    for (const HandlerKeys* handler : kHandlers) {
      if (std::ranges::count(scenario_[handler->steps], layer) > 0)
        return isCode(outline_.stepsOf(handler->role));
    }
    return (place.wraps == Site::service && isCode(outline_.service)) ||
           (place.wraps == Site::consumer && isCode(outline_.consumer));
  }

  void replaceLayersByCode() {
    for (const LayerId layer : catalogue_.layers()) {
      std::optional<Placement>& place = outline_.placements[layer];
      const std::string_view name = catalogue_.defence(layer).name;
      if (!place || !isReplacedByCode(name, *place)) continue;
      outline_.replaced.insert(layer);
      place = place->onPage ? std::optional(Placement{.onPage = true}) : std::nullopt;
      for (ListedSteps* steps : {&outline_.service, &outline_.consumer})
        std::erase_if(*steps, [&](const ListedStep& step) { return step.name == name; });
    }
  }

  bool readList(const settings::Names& list, ListedSteps& steps) {
    const std::vector<std::string> names = scenario_[list];
    const auto refuse = [&](const Text& why) {
      outline_.problems.push_back({why, std::string(list.key)});
    };
    const bool inService = &steps == &outline_.service;
    if (names.size() > kMostSteps) {
      refuse(Text::tr("A handler can have %1 steps at most.").arg(kMostSteps));
    } else if (!names.empty() && !inService && !hasBroker_) {
      refuse(Text::tr("A consumer needs a broker. Switch [broker] on, or remove these steps."));
    } else {
      for (const std::string& name : names) {
        const auto step = std::ranges::find(listable_, name, &ListedStep::name);
        if (step == listable_.end()) {
          refuse(whyUnlistable(name));
        } else if (const Text why = whyMisplaced(*step, steps, inService); !why.empty()) {
          refuse(why.arg(name));
        } else if (step->kind != StepKind::layer || outline_.placements[step->layer]) {
          steps.push_back(*step);
        }
      }
    }
    return !names.empty();
  }

  Text whyUnlistable(const std::string& name) const {
    if (const std::optional<LayerId> layer = catalogue_.layer(name);
        layer && layer != catalogue_.codeLayer()) {
      const DefenceSpec& spec = catalogue_.defence(*layer);
      if (placementOf(scenario_, spec).guards.empty())
        return Text::tr(R"("%1" works on the page, and not in a handler. Remove it from the list.)")
            .arg(name);
      return Text::tr(R"("%1" sits inside the effect that %2.on names. Remove it from the list.)")
          .arg(name)
          .arg(spec.table());
    }
    return sentences({unknownName(name, namesOf(listable_)),
                      Text::tr("An effect of your own needs an [effect.NAME] table, and a layer a "
                               "[layer.NAME] table.")});
  }

  bool hasWrite(std::span<const ListedStep> steps) const {
    return std::ranges::any_of(steps, [&](const ListedStep& each) {
      return each.kind == StepKind::effect &&
             !catalogue_.effects()[each.effect].isOutside(scenario_);
    });
  }

  bool writesAfter(const ListedSteps& steps, std::string_view name) const {
    return hasWrite(std::span(steps).subspan(placeOf(steps, name)));
  }

  // `%1` is the step's name.
  Text whyMisplaced(const ListedStep& step, const ListedSteps& before, bool inService) const {
    if (step.kind != StepKind::work &&
        (lists(before, step.name) || (!step.isPerHandler() && lists(outline_.service, step.name))))
      return Text::tr(R"("%1" is listed twice. Remove one.)");
    if (step.kind == StepKind::publish || step.kind == StepKind::outbox) {
      if (!inService)
        return Text::tr(R"(Only the service can publish. Move "%1" to service.steps.)");
      if (!hasBroker_) return Text::tr(R"("%1" needs a broker. Switch [broker] on, or remove it.)");
    }
    if (step.kind == StepKind::commit && !writesAfter(before, kTransactionStep))
      return Text::tr(
          R"("%1" has nothing to commit. List "transaction" and a write before it, or remove it.)");
    if (step.kind == StepKind::outbox && lists(before, kCommitStep) &&
        !writesAfter(before, kCommitStep))
      return Text::tr(R"("%1" commits with its write. Move it before "commit", or use "publish".)");
    if (step.kind == StepKind::outbox && !hasWrite(before))
      return Text::tr(
          R"("%1" goes with a write to the database. Add "write" before it, or use "publish".)");
    if (step.name == kChargeEffect && !scenario_.isOn(settings::payment::kPart))
      return Text::tr(R"("%1" needs a provider. Switch [payment] on, or remove it.)");
    if (step.kind != StepKind::layer) return {};
    const Placement place = placementOf(scenario_, catalogue_.defence(step.layer));
    if (!place.onlyThere || inService == (place.wraps == Site::service)) return {};
    return inService
               ? Text::tr(
                     R"("%1" belongs in the consumer. Move it to consumer.steps, or remove it.)")
               : Text::tr(
                     R"("%1" belongs in the service. Move it to service.steps, or remove it.)");
  }

  ListedSteps& lastHandler() { return hasBroker_ ? outline_.consumer : outline_.service; }
  ListedSteps& handlerOf(std::string_view effect) {
    return lists(outline_.service, effect) ? outline_.service : lastHandler();
  }

  void addBusiness() {
    for (const std::string_view name : {kWorkStep, kChargeEffect, kWriteEffect}) {
      if (lists(outline_.service, name) ||
          (name == kChargeEffect && !scenario_.isOn(settings::payment::kPart)))
        continue;
      lastHandler().push_back(*std::ranges::find(listable_, name, &ListedStep::name));
    }
  }

  void addUnlistedLayers() {
    for (const ListedStep& step : listable_) {
      if (step.kind != StepKind::layer || outline_.handlerWith(step.name) != nullptr) continue;
      const std::optional<Placement>& place = outline_.placements[step.layer];
      if (!place) continue;
      if (place->wraps == Site::service) insertInUsualPlace(outline_.service, step);
      if (place->wraps == Site::consumer && hasBroker_) insertInUsualPlace(outline_.consumer, step);
      if (place->wraps == Site::business) insertInUsualPlace(handlerOf(place->guards), step);
    }
  }

  void addUsualTransaction() {
    ListedSteps& business = handlerOf(kWriteEffect);
    if (scenario_[settings::database::kCommit] == CommitTime::after_unlock && !isCode(business) &&
        !lists(business, kTransactionStep))
      insertInUsualPlace(business, kTransaction);
  }

  void insertInUsualPlace(ListedSteps& steps, const ListedStep& step) const {
    const auto comesLater = [&](const ListedStep& each) { return rankOf(each) > rankOf(step); };
    steps.insert(std::ranges::find_if(steps, comesLater), step);
  }

  enum class Tier : std::uint8_t { outermost, layer, transaction, lock, business, act };

  std::pair<Tier, std::optional<LayerId>> rankOf(const ListedStep& step) const {
    if (step.kind != StepKind::layer) return {step.wraps() ? Tier::transaction : Tier::act, {}};
    const DefenceSpec& spec = catalogue_.defence(step.layer);
    const Placement place = outline_.placements[step.layer].value_or(Placement{});
    Tier tier = spec.exclusive ? Tier::lock : Tier::layer;
    if (place.wraps == Site::business) tier = Tier::business;
    return {place.outermost ? Tier::outermost : tier, catalogue_.layer(spec.kind().name)};
  }

  const Scenario& scenario_;
  const Catalogue& catalogue_;
  ListedSteps listable_;
  bool hasBroker_;
  Outline outline_;
};

}  // namespace

const ListedSteps* Outline::handlerWith(std::string_view step) const {
  if (lists(service, step)) return &service;
  return lists(consumer, step) ? &consumer : nullptr;
}

std::size_t placeOf(const ListedSteps& steps, std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(steps, name, &ListedStep::name) -
                                  steps.begin());
}

Outline outlineOf(const Scenario& scenario, const Catalogue& catalogue) {
  return Outliner(scenario, catalogue.of(scenario)).outline();
}

ListedSteps listableSteps(const Scenario& scenario, const Catalogue& catalogue) {
  const Catalogue& whole = catalogue.of(scenario);
  ListedSteps steps;
  for (const LayerId layer : whole.layers()) {
    const DefenceSpec& spec = whole.defence(layer);
    if (placementOf(scenario, spec).wraps != Site::nowhere)
      steps.push_back({StepKind::layer, spec.name, layer});
  }
  steps.insert(steps.end(), {kTransaction, kWorking});
  EffectId effect{};
  for (const EffectSpec& spec : whole.effects()) {
    steps.push_back({StepKind::effect, spec.name, {}, effect});
    effect = static_cast<EffectId>(indexOf(effect) + 1);
  }
  steps.insert(steps.end(),
               {{StepKind::commit, kCommitStep}, kPublishing, {StepKind::outbox, kOutboxStep}});
  return steps;
}

std::vector<std::string> namesOf(const ListedSteps& steps) {
  std::vector<std::string> names;
  for (const ListedStep& step : steps) names.emplace_back(step.name);
  return names;
}

bool isCode(const ListedSteps& steps) { return !steps.empty() && steps.front().isCode; }

bool isBeyondCode(Scenario scenario, const Catalogue& whole, LayerId layer) {
  if (!whole.codeLayer()) return false;
  scenario.switchPart(whole.defence(layer).table(), true);
  return outlineOf(scenario, whole).replaced.contains(layer);
}

bool hasStep(const ListedSteps& steps, StepKind kind) {
  return std::ranges::find(steps, kind, &ListedStep::kind) != steps.end();
}

}  // namespace idemsim
