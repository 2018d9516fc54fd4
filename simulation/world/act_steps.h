#pragma once

// The steps that a handler takes itself, as against those of its layers.

#include "simulation/plan/plan.h"
#include "simulation/world/steps.h"

namespace idemsim {

class WriteStep final : public DatabaseStep {
 public:
  WriteStep(Execution& execution, const HandlerStep& step)
      : DatabaseStep(execution, step.point), step_(step) {}

  // The guard that stopped the write, if one did.
  // NOLINTNEXTLINE(readability-identifier-naming)
  const Defence* await_resume() const { return refusedBy_; }

 private:
  void land(const Occasion& occasion, Instant replyAt) override;

  const HandlerStep& step_;
  const Defence* refusedBy_ = nullptr;
};

// Stores a message in an open transaction, or marks the relay's row as sent.
class OutboxStep final : public DatabaseStep {
 public:
  using DatabaseStep::DatabaseStep;

 private:
  void land(const Occasion& occasion, Instant replyAt) override;
};

class CommitStep final : public DatabaseStep {
 public:
  using DatabaseStep::DatabaseStep;

 private:
  void land(const Occasion& occasion, Instant replyAt) override;
};

class WorkStep final : public Step {
 public:
  using Step::Step;

  void begin(const Occasion& occasion) override;
  void proceed() override;

 private:
  bool tooLate_ = false;
};

// The key that code gives to a provider, and for how long that remembers it.
struct IdempotencyKey {
  Key key{};
  Duration ttl = Duration::forever();
};

// An effect outside the database, which nothing rolls back.
class ProviderStep final : public Step {
 public:
  ProviderStep(Execution& execution, PointId point, EffectId effect, const IdempotencyKey& key = {})
      : Step(execution, point), effect_(effect), key_(key) {}

  void begin(const Occasion& occasion) override;
  void proceed() override;

 private:
  EffectId effect_;
  IdempotencyKey key_;
  bool givesUp_ = false;
  Occasion occasion_;
  Instant replyAt_;
};

class PublishStep final : public Step {
 public:
  using Step::Step;

  void begin(const Occasion& occasion) override;
  void proceed() override;
  void hearReceipt() override;

 private:
  void send(SendReason reason);

  Id message_;
  std::uint32_t sends_ = 0;
};

// An acknowledgement before the work.
class AckStep final : public Step {
 public:
  using Step::Step;

  void begin(const Occasion& occasion) override;
  void proceed() override {}
};

}  // namespace idemsim
