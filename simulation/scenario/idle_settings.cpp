#include "simulation/scenario/idle_settings.h"

#include <algorithm>

#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

class IdleFinder {
 public:
  IdleFinder(const Scenario& scenario, const Catalogue& whole, const Outline& outline)
      : scenario_(scenario), whole_(whole), outline_(outline) {}

  std::vector<IdleSetting> find() && {
    addLikelyMistakes();
    addCode();
    addLayers();
    addCallers();
    addSystem();
    return std::move(found_);
  }

 private:
  void idleIf(bool isIdle, const std::vector<const SettingSpec*>& some, const Text& why = {}) {
    for (const SettingSpec* setting : some) {
      if (isIdle) found_.push_back({setting, why});
    }
  }

  void addLikelyMistakes() {
    using namespace settings;
    const bool hasBroker = scenario_.isOn(broker::kPart);
    const bool partitioned = scenario_[broker::kPartitions].has_value();
    idleIf(!scenario_[client::kSchedule].empty(),
           {&client::kTries, &client::kBackoff, &client::kBackoffKind, &client::kBackoffCap},
           Text::tr("The schedule takes its place."));
    idleIf(scenario_[database::kReads] == ReadsFrom::primary, {&database::kReplicaLag},
           Text::tr(R"(Nothing reads the replica. Set database.reads to "replica".)"));
    idleIf(hasBroker && !partitioned, {&broker::kBatch}, Text::tr("It needs broker.partitions."));
    idleIf(hasBroker && partitioned, {&broker::kConsumers, &broker::kPrefetch, &broker::kStaleAck},
           Text::tr("It does not apply to partitions, which have one consumer each."));
    idleIf(
        hasBroker && scenario_[broker::kResendId] == ResendId::fresh, {&broker::kDedupWindow},
        Text::tr(
            R"(Each publish has a new id, so none is dropped. Set broker.resend_id to "same".)"));
    idleIf(!hasStep(outline_.consumer, StepKind::work), {&consumer::kWork},
           Text::tr(R"(No consumer has a "work" step.)"));
    idleIf(!hasStep(outline_.service, StepKind::outbox), {&outbox::kPoll},
           Text::tr(R"(The service has no "outbox" step.)"));
    for (const EffectSpec& effect : whole_.effects()) {
      for (const SettingSpec* setting : effect.settings) {
        idleIf(!effect.isOutside(scenario_) && setting->name() != effect::kAt.name(), {setting},
               Text::tr("It applies only to an outside effect."));
      }
    }
  }

  void addCode() {
    using namespace settings;
    const Text replaced = Text::tr("The handler's code takes its place.");
    for (const HandlerKeys* handler : kHandlers)
      idleIf(isCode(outline_.stepsOf(handler->role)), {&handler->steps}, replaced);
    const ListedSteps* writer = outline_.handlerWith(kWriteEffect);
    idleIf(writer != nullptr && isCode(*writer), {&database::kCommit}, replaced);
    idleIf(!hasCode(scenario_), {&traffic::kNeedsWrite},
           Text::tr("It applies only to handlers that are code."));
    idleIf(isCode(outline_.service) && (outline_.consumer.empty() || isCode(outline_.consumer)),
           {&cache::kWhenDown}, Text::tr("The code decides that, with pcall."));
  }

  bool codeUsesCache() const {
    return std::ranges::any_of(kHandlers, [&](const HandlerKeys* handler) {
      return surveyOf(scenario_[handler->code]).keepsKeysIn(StoreId::cache);
    });
  }

  void addLayers() {
    for (const LayerId layer : whole_.layers()) {
      if (!outline_.placements[layer]) continue;
      const LayerSettings own(scenario_, whole_.defence(layer));
      for (const SettingSpec* unread : outline_.placements[layer]->unread)
        found_.push_back({&own.counterpartOf(*unread), {}});
    }
  }

  void addCallers() {
    using namespace settings;
    const auto never = [&](const Setting<Chance>& chance) { return scenario_[chance] == Chance{}; };
    idleIf(!scenario_.intents().empty(),
           {&traffic::kIntents, &traffic::kArrivals, &traffic::kUsers, &traffic::kItems});
    idleIf(never(client::kDoubleClick), {&client::kClickGap});
    idleIf(never(client::kResubmit), {&client::kResubmitAfter});
    idleIf(scenario_[client::kSchedule].empty() && scenario_[client::kTries] == 1,
           {&client::kRetryOn, &client::kBackoff, &client::kBackoffKind, &client::kBackoffCap});
    idleIf(never(service::kPause), {&service::kPauseFor});
    for (const Hop* hop : {&kGateway, &kRpc}) idleIf(scenario_[hop->tries] == 1, {&hop->retryOn});
  }

  void addSystem() {
    using namespace settings;
    idleIf(scenario_[service::kNodes] == 1, {&service::kRouting});
    idleIf(!scenario_[cache::kCapacity], {&cache::kWhenFull});
    const auto usesCache = [&](LayerId layer) {
      const std::optional<Placement>& place = outline_.placements[layer];
      if (layer == whole_.codeLayer()) return codeUsesCache();
      return place && place->store == StoreId::cache &&
             std::ranges::count(whole_.defence(layer).steps, PointKind::cache, &PointSpec::kind) >
                 0;
    };
    idleIf(std::ranges::none_of(whole_.layers(), usesCache),
           {&cache::kLatency, &cache::kReplyLoss, &cache::kTimeout, &cache::kTries,
            &cache::kCapacity, &cache::kWhenFull, &cache::kWhenDown});
  }

  const Scenario& scenario_;
  const Catalogue& whole_;
  const Outline& outline_;
  std::vector<IdleSetting> found_;
};

}  // namespace

std::vector<IdleSetting> idleSettings(const Scenario& scenario, const Catalogue& whole,
                                      const Outline& outline) {
  return IdleFinder(scenario, whole, outline).find();
}

}  // namespace idemsim
