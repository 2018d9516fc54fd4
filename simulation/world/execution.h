#pragma once

#include <optional>
#include <utility>

#include "simulation/world/chance_crash.h"
#include "simulation/world/context.h"
#include "simulation/world/world.h"

namespace idemsim {

class Watchdog;

// One run of a handler: a stack of stages, the step that it is taking, and the faults that strike
// between steps.
class Execution final : public Activity, public ListLink<Execution> {
 public:
  Execution(World& world, Intent& intent, const Node& node, const Parcel& asked, EventIndex sent);
  ~Execution() override;

  void begin();
  void crash();
  void ring() override;
  void hear(const Parcel& receipt, EventIndex sent) override;

  const Parcel& asked() const { return asked_; }
  const Node& node() const { return node_; }
  Actor actor() const { return actor_; }
  bool hasBegun() const { return phase_ != Phase::queued; }
  PointKind kindOfStep() const { return kindOfStep_; }
  bool isAlive() const { return alive_; }
  bool isPaused() const { return phase_ == Phase::paused; }
  bool isPast(LayerId layer) const { return past_.contains(layer); }
  Instant began() const { return began_; }

  // For its stages, through their Context.
  Request& request() { return asked_.request; }
  std::span<const Grant> grants() const { return {grants_.data(), grants_.size()}; }
  void holdGrant(const Grant& grant) { grants_.push_back(grant); }
  Instant readyAt() const { return readyAt_; }
  void sleep(Duration length) { readyAt_ = readyAt_ + length; }
  // Where the running stage is in the handler's steps.
  std::size_t place() const { return top_.promise().place; }
  Call enterAt(std::size_t place);
  void enter(Task task, std::size_t place);
  // Where to go on once the stages inside the transaction have returned, and it has committed.
  void goOnAfterCommit(std::size_t place) { afterCommit_ = place; }
  std::optional<std::size_t> takePlaceAfterCommit() { return std::exchange(afterCommit_, {}); }
  Answer returned() const { return returned_; }
  void judge(const Defence& layer, const Ruling& ruling);
  // Its stage may catch them, and says itself when the transaction is lost.
  void leaveExceptionsToStage() { stageCatches_ = true; }
  void startWatchdog(PointId step, const CacheCommand& command, Duration interval);
  void stopWatchdogs(const Key& key);
  std::size_t watchdogCount() const { return watchdogs_.size(); }

  // For its steps.
  void take(Step& step) { step_ = &step; }
  Session& session() { return session_; }
  Session::Origin origin() const { return {actor_, last_}; }
  // The key as its store has it: in memory, each node has its own.
  Key placed(Key key) const {
    const Plan& plan = world().plan();
    if (plan.hasOtherKeyStores && key.belongsToLayer() && plan.storeOf(key) == StoreId::memory)
      key.pod = asked_.pod;
    return key;
  }
  // Before the work, after which nothing more is said to the broker.
  void acknowledge();
  HeldLocks* heldLocks() { return alive_ ? &heldLocks_ : nullptr; }
  const Evidence& evidence() const { return evidence_; }
  void setEvidence(const Evidence& evidence) { evidence_ = evidence; }
  EventIndex lastEvent() const { return last_; }
  void setLastEvent(EventIndex event) { last_ = event; }
  template <class Detail>
  void note(const Detail& detail) {
    last_ = world().record(intent(), actor_, last_, detail);
  }
  // A command is on its way, and lands even if the execution crashes.
  void awaitLanding(Instant at) { schedule(Phase::sending, at); }
  void waitUntil(Instant at) { schedule(Phase::waiting, at); }
  ReturnAddress awaitReceipt(Instant timeoutAt);
  void startStepAgain(Instant at) { schedule(Phase::starting, at); }
  void completeStep(Instant replyAt);
  // The step throws at that time.
  void failStep(Instant at);

 private:
  enum class Phase : std::uint8_t { queued, starting, paused, sending, waiting, throwing };

  void schedule(Phase phase, Instant at) {
    phase_ = phase;
    world().agenda.set(*this, at);
  }
  void resumeStages();
  void leaveStage(Answer answer);
  void reachPoint();
  void drawMishaps();
  void passPoint();
  bool suffers(FaultKind kind, bool byChance);
  void throwException();
  bool hasLastAct() const;
  void answer();
  void end(bool crashed, const std::optional<Network::Sending>& reply = {});
  void dispose();

  const Node& node_;
  Parcel asked_;
  Actor actor_;
  Context context_;
  EnumSet<LayerId> past_;
  Session session_;
  Task::Frame top_;
  Step* step_ = nullptr;  // Null once the stages have returned, when only the last act is left.
  boost::container::small_vector<Watchdog*, 1> watchdogs_;
  HeldLocks heldLocks_;
  boost::container::small_vector<Grant, 1> grants_;  // Of the stages that have not returned.
  std::optional<std::size_t> afterCommit_;
  Evidence evidence_;
  Occasion occasion_;
  Instant began_;  // While queued, when it arrived.
  Instant readyAt_;
  EventIndex last_;
  Phase phase_ = Phase::queued;
  PointKind kindOfStep_ = PointKind::last_act;
  Answer returned_ = Answer::error;
  bool alive_ = true;
  bool acknowledged_ = false;
  bool stageCatches_ = false;
  std::optional<ChanceCrash> doom_;
  // What else chance has in store, drawn when the business starts.
  bool errsBeforeWork_ = false;
  std::optional<Duration> pausesBeforeWrite_;
};

}  // namespace idemsim
