// Scores each intent a second time, from nothing but the events of its trace.

#include <map>
#include <set>

#include "simulation/scenario/settings.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

bool wantsEffect(const Scenario& scenario, IntentId id) {
  if (scenario.intents().empty()) return true;
  const Fields& intent = scenario.intents()[indexOf(id) - 1];
  const bool stolen =
      intent[settings::intent::kToken] == TokenKind::stolen && !scenario.isOn("scheduler");
  return !stolen && !intent[settings::intent::kMistake] &&
         intent[settings::intent::kOrder] != OrderStatus::cancelled;
}

class Auditor {
 public:
  Auditor(const Scenario& scenario, const TracedRun& run, const IntentSummary& intent)
      : scenario_(scenario), wanted_(wantsEffect(scenario, intent.id) ? 1 : 0) {
    for (const IntentTrace& other : run.intents) {
      if (other.summary.firstClick > intent.firstClick) later_.insert(other.summary.id);
    }
  }

  void see(const Event& event) {
    if (const auto* sent = event.as<event::Sent>()) clicked_ |= sent->link == PointId::request;
    if (event.as<event::MessageChanged>() != nullptr) published_ = true;
    if (event.as<event::Began>() != nullptr) running_[event.actor] = {};
    if (event.as<event::Ended>() != nullptr) running_.erase(event.actor);
    if (const auto* effect = event.as<event::Effect>();
        effect != nullptr && effect->state == EffectState::applied) {
      ++(effect->effect == EffectId::write ? writes_ : charges_);
      stale_ |= later_.contains(effect->overNewer.intent);
    }
    if (const auto* key = event.as<event::KeyChanged>();
        key != nullptr && key->change == KeyChange::rolled_back && running_.contains(event.actor))
      running_[event.actor].erase(key->key.layer());
    if (const auto* heard = event.as<event::Heard>();
        heard != nullptr && !heard->late && event.actor.role == Role::click)
      answers_.push_back(heard->answer);
    if (const auto* judged = event.as<event::Judged>()) {
      wronged_ |= judged->verdict == Verdict::wrongful;
      if (judged->action == Action::none && running_.contains(event.actor))
        running_[event.actor].insert(judged->layer);
      if (judged->action != Action::none && running_.contains(event.actor))
        running_[event.actor].erase(judged->layer);
    }
  }

  // A newer value is in place, so nothing is due any more.
  void supersede() { superseded_ = true; }

  Verdict verdictDue(Actor actor, const event::Judged& judged) const {
    const bool anotherIsPast = std::ranges::any_of(running_, [&](const auto& each) {
      return each.first != actor && each.second.contains(judged.layer);
    });
    const bool needed = wanted_ > 0 && !anotherIsPast && !isDone(actor, judged.layer);
    if (judged.action != Action::none) return needed ? Verdict::wrongful : Verdict::caught;
    if (judged.key.isNone()) return Verdict::bypassed;
    return needed ? Verdict::passed : Verdict::leaked;
  }

  Outcome outcomeDue() const {
    const int chargesWanted = scenario_.isOn("payment") ? wanted_ : 0;
    const bool success = std::ranges::count(answers_, Answer::success) > 0;
    if (writes_ > wanted_ || charges_ > chargesWanted) return Outcome::duplicated;
    if (writes_ + charges_ == 0 && !superseded_) {
      if (success) return Outcome::lost;
      if (wanted_ == 0) return Outcome::refused;
      return wronged_ ? Outcome::blocked : Outcome::failed;
    }
    if (!superseded_ && (writes_ < wanted_ || charges_ < chargesWanted)) return Outcome::partial;
    if (stale_) return Outcome::stale;
    if (success) return Outcome::correct;
    const bool unknown = answers_.back() == Answer::busy || answers_.back() == Answer::timeout;
    return unknown ? Outcome::unconfirmed : Outcome::false_failure;
  }

 private:
  bool isDone(Actor actor, LayerId layer) const {
    if (actor.role == Role::click) return clicked_;
    if (superseded_) return true;
    if (actor.role == Role::service && scenario_.isOn("broker")) return published_;
    return (standardCatalogue().defence(layer).name == "provider_key" ? charges_ : writes_) > 0;
  }

  const Scenario& scenario_;
  int wanted_;
  int writes_ = 0;
  int charges_ = 0;
  bool clicked_ = false;
  bool published_ = false;
  bool wronged_ = false;
  bool stale_ = false;
  bool superseded_ = false;
  std::set<IntentId> later_;  // Those that began after it.
  std::vector<Answer> answers_;
  std::map<Actor, std::set<LayerId>> running_;  // With the layers that each is past.
};

}  // namespace

class AuditTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void verdictsAndOutcomesFollowFromTheEvents() {
    for (const Scenario& scenario : RandomScenarios(3000)) {
      const TracedRun run = traceEverything(scenario);
      for (const IntentTrace& intent : run.intents) {
        Auditor auditor(scenario, run, intent.summary);
        for (const Event& each : intent.events) {
          if (const auto* judged = each.as<event::Judged>()) {
            if (intent.summary.due == Due::superseded && judged->action == Action::skip &&
                standardCatalogue().defence(judged->layer).name == "version_check")
              auditor.supersede();
            COMPARE_TEXT(describe(judged->verdict).name,
                         describe(auditor.verdictDue(each.actor, *judged)).name);
          }
          auditor.see(each);
        }
        COMPARE_TEXT(describe(intent.summary.outcome).name, describe(auditor.outcomeDue()).name);
      }
    }
  }

  void eachVerdictIsCountedAndExplained() {
    for (const Scenario& scenario : RandomScenarios(3000)) {
      const TracedRun run = traceEverything(scenario);
      std::map<std::pair<LayerId, Verdict>, std::int64_t> seen;
      for (const IntentTrace& intent : run.intents) {
        std::set<std::pair<Actor, LayerId>> judgedBefore;
        for (const Event& each : intent.events) {
          const auto* judged = each.as<event::Judged>();
          if (judged == nullptr) continue;
          ++seen[{judged->layer, judged->verdict}];
          // Only a mark that cannot be left turns back what the check has let through.
          if (!judgedBefore.emplace(each.actor, judged->layer).second) {
            const auto* step = intent.causeOf(each)->as<event::StepLanded>();
            QVERIFY(judged->action == Action::reject && step != nullptr &&
                    (step->result == StepResult::down || step->replyLost));
          }
          QCOMPARE(judged->cause != nullptr, isMistake(judged->verdict));
          if (judged->cause == nullptr) continue;
          const Text& sentence = judged->verdict == Verdict::leaked ? judged->cause->whenLeaked
                                                                    : judged->cause->whenWrongful;
          QVERIFY2(!sentence.empty(), std::string(judged->cause->name).c_str());
          QCOMPARE(std::ranges::count(standardCatalogue().causes(judged->layer), judged->cause), 1);
        }
      }
      for (const LayerId layer : standardCatalogue().layers()) {
        for (const Verdict verdict : kVerdicts)
          QCOMPARE(run.metrics.layer(layer).verdicts[verdict].count,
                   seen[std::pair(layer, verdict)]);
      }
    }
  }

  void everyHarmedIntentHasACauseAndNoOtherHas() {
    std::set<Cause> withNoLayer;
    for (Scenario& scenario : RandomScenarios(3000)) {
      if (scenario[settings::kSeed] % 4 == 0) scenario = crowded(scenario);
      const TracedRun run = traceEverything(scenario);
      for (const IntentTrace& intent : run.intents) {
        QCOMPARE(intent.summary.cause != nullptr, isHarm(intent.summary.outcome));
        if (intent.summary.cause != nullptr && !intent.summary.layer)
          withNoLayer.insert(intent.summary.cause);
      }
      std::int64_t explained = 0;
      for (const HarmTally& each : run.metrics.harms) explained += each.tally.count;
      QCOMPARE(explained, run.metrics.harmed());
    }
    for (const Cause cause : withNoLayer) QCOMPARE(std::ranges::count(troubleCauses(), cause), 1);
  }

  void aMistakeNamesWhoeverItsSentenceBlames() {
    for (const Scenario& scenario : RandomScenarios(3000)) {
      for (const IntentTrace& intent : traceEverything(scenario).intents) {
        for (const Event& each : intent.events) {
          const auto* judged = each.as<event::Judged>();
          if (judged == nullptr || judged->cause == nullptr) continue;
          const std::string sentence =
              (judged->verdict == Verdict::leaked ? judged->cause->whenLeaked
                                                  : judged->cause->whenWrongful)
                  .english();
          if (sentence.find("%3") == std::string::npos) continue;
          QVERIFY2(judged->other.actor.role != Role::nobody,
                   (std::string(standardCatalogue().defence(judged->layer).name) + ": " + sentence)
                       .c_str());
        }
      }
    }
  }
};

IDEMSIM_SUITE(AuditTest)

}  // namespace idemsim::test

#include "audit_test.moc"
