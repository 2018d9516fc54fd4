#include "simulation/tables/ordered_traces.h"

#include <deque>
#include <span>
#include <type_traits>
#include <utility>

#include "simulation/files/staged_file.h"
#include "simulation/plan/plan.h"

namespace idemsim {
namespace {

// Traces as plain bytes, which only this process reads back.
class SpillFile {
 public:
  long put(const IntentTrace& trace) {
    if (!file_) file_.reset(std::tmpfile());
    require(file_ != nullptr);
    if (held_++ == 0) end_ = 0;
    if (std::exchange(reading_, false)) require(std::fseek(file_.get(), end_, SEEK_SET) == 0);
    const long start = end_;
    const std::size_t count = trace.events.size();
    write(std::span(&trace.summary, 1));
    write(std::span(&count, 1));
    write(std::span(trace.events));
    return start;
  }

  IntentTrace take(long start) {
    reading_ = true;
    --held_;
    require(std::fseek(file_.get(), start, SEEK_SET) == 0);
    IntentTrace trace;
    std::size_t count = 0;
    read(std::span(&trace.summary, 1));
    read(std::span(&count, 1));
    trace.events.resize(count);
    read(std::span(trace.events));
    return trace;
  }

 private:
  static void require(bool succeeded) {
    if (succeeded) return;
    throw WriteFailed(
        Text::tr("A temporary file cannot be written: %1.").arg(lastSystemError().message()));
  }

  template <class T>
  void write(std::span<const T> items) {
    static_assert(std::is_trivially_copyable_v<T>);
    require(items.empty() ||
            std::fwrite(items.data(), sizeof(T), items.size(), file_.get()) == items.size());
    end_ += static_cast<long>(items.size_bytes());
  }

  template <class T>
  void read(std::span<T> items) {
    require(items.empty() ||
            std::fread(items.data(), sizeof(T), items.size(), file_.get()) == items.size());
  }

  OpenFile file_;
  long end_ = 0;
  std::size_t held_ = 0;
  bool reading_ = false;
};

class ReorderBuffer {
 public:
  ReorderBuffer(const std::function<void(const IntentTrace&)>& take, std::size_t mostBytes)
      : take_(take), mostBytes_(mostBytes) {}

  void add(IntentTrace trace) {
    const std::size_t place = indexOf(trace.summary.id) - next_;
    if (waiting_.size() <= place) waiting_.resize(place + 1);
    if (place == 0 || bytes_ + bytesOf(trace) <= mostBytes_) {
      bytes_ += bytesOf(trace);
      waiting_[place].kept = std::make_unique<IntentTrace>(std::move(trace));
    } else {
      waiting_[place].spilledAt = spill_.put(trace);
    }
    for (; !waiting_.empty() && waiting_.front().hasEnded(); waiting_.pop_front(), ++next_) {
      const Slot& slot = waiting_.front();
      if (slot.kept) {
        bytes_ -= bytesOf(*slot.kept);
        take_(*slot.kept);
      } else {
        take_(spill_.take(slot.spilledAt));
      }
    }
  }

 private:
  struct Slot {
    std::unique_ptr<IntentTrace> kept;
    long spilledAt = -1;

    bool hasEnded() const { return kept || spilledAt >= 0; }
  };

  static std::size_t bytesOf(const IntentTrace& trace) {
    return sizeof(trace) + trace.events.size() * sizeof(Event);
  }

  const std::function<void(const IntentTrace&)>& take_;
  std::size_t mostBytes_;
  std::size_t bytes_ = 0;
  std::size_t next_ = 1;
  std::deque<Slot> waiting_;
  SpillFile spill_;
};

}  // namespace

Metrics forEachIntent(const Plan& plan, Tracing tracing, const Control& control,
                      const std::function<void(const IntentTrace&)>& take, std::size_t mostBytes) {
  const auto total = static_cast<double>(plan.legend->intents);
  const std::function<void(const IntentTrace&)> takeAndReport = [&](const IntentTrace& trace) {
    constexpr std::size_t kIntentsBetweenReports = 256;
    const std::size_t done = indexOf(trace.summary.id);
    if (done % kIntentsBetweenReports == 0) control.report(static_cast<double>(done) / total);
    take(trace);
  };
  ReorderBuffer buffer(takeAndReport, mostBytes);
  RunOptions options{control.withoutProgress()};
  options.traces = [=](IntentId /*any*/) { return tracing == Tracing::on; };
  options.onIntent = [&](const IntentSummary& summary, const std::vector<Event>& events) {
    buffer.add({summary, events});
    return Proceed::yes;
  };
  return runPlan(plan, options).metrics;
}

}  // namespace idemsim
