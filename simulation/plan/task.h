#pragma once

#include <coroutine>
#include <utility>

#include "simulation/kernel/recycler.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

// A stage of a handler, as a coroutine that ends with an answer. Its execution resumes it; a crash
// destroys it and runs nothing, so no destructor in one may touch the world.
//
// g++ 12 miscompiles `co_await` inside a condition, and frees twice a temporary that holds a string
// inside one. Store the result first, and pass only plain values.
class [[nodiscard]] Task {
 public:
  struct Promise;
  using Frame = std::coroutine_handle<Promise>;

  // NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static)
  struct Promise {
    static void* operator new(std::size_t bytes) { return frameMemory().take(bytes); }
    static void operator delete(void* frame, std::size_t bytes) {
      frameMemory().giveBack(frame, bytes);
    }

    Task get_return_object() { return Task(Frame::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_value(Answer value) { answer = value; }
    [[noreturn]] void unhandled_exception() { throw; }

    Answer answer = Answer::error;
    Frame caller;
    std::size_t place = 0;  // In its handler's steps.
    std::size_t grantsBefore = 0;
  };
  using promise_type = Promise;
  // NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static)

  Task(Task&& other) noexcept : frame_(other.release()) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (frame_) frame_.destroy();
  }

  Frame release() { return std::exchange(frame_, {}); }

 private:
  // A frame is made before it knows its world, so this one recycler is the thread's.
  static Recycler& frameMemory() {
    thread_local Recycler memory;
    return memory;
  }

  explicit Task(Frame frame) : frame_(frame) {}

  Frame frame_;
};

}  // namespace idemsim
