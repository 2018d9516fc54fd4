#pragma once

// What a stage can `co_await`. A step lives in the awaiting frame. The stage is resumed at the
// instant the step takes effect, so a verdict is judged on the truth of that instant; the stage's
// next step still starts only when the reply is back.

#include <coroutine>
#include <optional>

#include "simulation/world/cache_command.h"

namespace idemsim {

class Execution;
struct Evidence;

// NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static)
class Step {
 public:
  Step(Execution& execution, PointId point) : execution_(execution), point_(point) {}
  Step(const Step&) = delete;
  Step& operator=(const Step&) = delete;
  virtual ~Step() = default;

  bool await_ready() const { return false; }
  void await_suspend(std::coroutine_handle<> /*frame*/);
  void await_resume() const {}

  PointId point() const { return point_; }
  // No fault has stopped the execution at this point.
  virtual void begin(const Occasion& occasion) = 0;
  // The time that the step asked for has come.
  virtual void proceed() = 0;
  virtual void hearReceipt() {}

 protected:
  Execution& execution() const { return execution_; }
  // For a statement that has reached the database. Each is true if it has to land again later, or
  // has thrown; the step must then do nothing more.
  bool isStalled() const;
  bool isBlocked(Instant replyAt) const;

 private:
  Execution& execution_;
  PointId point_;
};

// Another stage's answer, or one that is known already.
class Call {
 public:
  explicit Call(Answer known) : known_(known) {}
  explicit Call(Execution& execution) : execution_(&execution) {}

  bool await_ready() const { return execution_ == nullptr; }
  void await_suspend(std::coroutine_handle<> /*frame*/) const {}
  Answer await_resume() const;

 private:
  Execution* execution_ = nullptr;
  Answer known_ = Answer::error;
};

class CacheStep final : public Step {
 public:
  CacheStep(Execution& execution, PointId point, const CacheCommand& command,
            bool throwsIfDown = false)
      : Step(execution, point), call_{.command = command, .throwsIfDown = throwsIfDown} {}

  CacheReply await_resume() const { return reply_; }
  void begin(const Occasion& occasion) override;
  void proceed() override;

 private:
  void landInDatabase();
  void finish(Instant replyAt, const Evidence& evidence);

  CacheCall call_;
  CacheReply reply_;
  bool gaveUp_ = false;
};

// A round trip to the database, which a stall holds up.
class DatabaseStep : public Step {
 public:
  using Step::Step;

  void begin(const Occasion& occasion) final;
  void proceed() final;

 protected:
  virtual void land(const Occasion& occasion, Instant replyAt) = 0;

 private:
  Occasion occasion_;
};

class ReadStep final : public DatabaseStep {
 public:
  ReadStep(Execution& execution, PointId point, const Key& key)
      : DatabaseStep(execution, point), key_(key) {}

  std::optional<std::int64_t> await_resume() const { return value_; }

 private:
  void land(const Occasion& occasion, Instant replyAt) override;

  Key key_;
  std::optional<std::int64_t> value_;
};

// NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static)

}  // namespace idemsim
