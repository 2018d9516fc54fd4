#include "simulation/storage/chrome_trace.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "simulation/files/staged_file.h"
#include "simulation/kernel/version.h"
#include "simulation/plan/compile.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/writer.h"
#include "simulation/storage/dataset.h"
#include "simulation/tables/event_fields.h"
#include "simulation/tables/ordered_traces.h"

namespace idemsim {
namespace {

// As in a real system, no thread shares its id with another thread or with a process.
constexpr std::size_t kFirstThreadId = 1'000'000'001;

std::string quotedForJson(std::string_view text) {
  std::string json;
  appendJsonString(json, text);
  return json;
}

// One intent as trace events.
class ChromeProcess {
 public:
  ChromeProcess(const IntentTrace& trace, const Legend& legend, std::int64_t process,
                std::size_t firstThread)
      : trace_(trace), legend_(legend), process_(process), firstThread_(firstThread) {
    for (const Event& event : trace.events) {
      Thread& thread =
          threads_.try_emplace(event.actor, Thread{firstThread + threads_.size(), event.at})
              .first->second;
      if (!thread.ended) thread.end = event.at;
      thread.ended = thread.ended || event.as<event::Ended>() != nullptr;
    }
  }

  std::size_t threadCount() const { return threads_.size(); }

  std::string json(std::string_view prefix) {
    add('M', "process_name", firstThread_, {},
        fmt::format(R"(,"args":{{"name":"{}intent {}: {}"}})", prefix, indexOf(trace_.summary.id),
                    describe(trace_.summary.outcome).name));
    for (const auto& [actor, thread] : threads_) {
      const std::string name = actor.role == Role::nobody ? "world" : actorCode(actor);
      add('M', "thread_name", thread.id, {}, fmt::format(R"(,"args":{{"name":"{}"}})", name));
      addSlice(name, thread.id, thread.begin, thread.end);
    }
    addSteps();
    for (const Event& event : trace_.events) addEvent(event);
    for (const auto& [key, held] : heldKeys_) addKeySpan(key, held, held.deadline);
    return std::move(json_);
  }

 private:
  struct Thread {
    std::size_t id;
    Instant begin;
    Instant end{};
    bool ended = false;
  };
  struct HeldKey {
    Instant since;
    Instant deadline;
  };

  void add(char phase, std::string_view name, std::size_t thread, Instant at,
           std::string_view rest) {
    fmt::format_to(std::back_inserter(json_),
                   ",\n"
                   R"({{"ph":"{}","name":{},"cat":"idemsim","pid":{},"tid":{},"ts":{}{}}})",
                   phase, quotedForJson(name), process_, thread, at.micros(), rest);
  }

  void addSlice(std::string_view name, std::size_t thread, Instant begin, Instant end) {
    add('X', name, thread, begin, fmt::format(R"(,"dur":{})", (end - begin).micros()));
  }

  // Spans may overlap one another, which slices of one thread may not.
  void addSpan(std::string_view name, Instant begin, Instant end) {
    const std::string id = fmt::format(R"(,"id2":{{"local":"{:#x}"}})", ++spans_);
    add('b', name, firstThread_, begin, id);
    add('e', name, firstThread_, std::max(begin, end), id);
  }

  // A key that outlives the intent is drawn to the intent's end, or a day's TTL would fill the
  // view.
  void addKeySpan(const Key& key, const HeldKey& held, Instant end) {
    addSpan(legend_.nameOf(key), held.since, std::min(end, trace_.summary.end));
  }

  // A step lasts until its execution pauses, starts the next one or ends.
  void addSteps() {
    std::map<Actor, const Event*> open;
    for (const Event& event : trace_.events) {
      const auto* step = event.as<event::StepStarted>();
      const auto* fault = event.as<event::Struck>();
      const bool starts = step != nullptr && legend_.points[step->point].kind != PointKind::renewal;
      const bool pauses = fault != nullptr && fault->kind == FaultKind::pause;
      if (!starts && !pauses && event.as<event::Ended>() == nullptr) continue;
      if (const Event* last =
              std::exchange(open[event.actor], starts || pauses ? &event : nullptr)) {
        const auto* started = last->as<event::StepStarted>();
        addSlice(started == nullptr ? "paused" : legend_.points[started->point].name,
                 threads_.at(event.actor).id, last->at, event.at);
      }
    }
  }

  void addEvent(const Event& event) {
    if (event.as<event::StepStarted>() != nullptr) return;
    const EventFields fields = fieldsOf(event, legend_);
    const std::string name =
        fmt::format("{}{}{}", fields.subject.empty() ? fields.kind : fields.subject,
                    fields.detail.empty() ? "" : ": ", fields.detail);
    const std::size_t thread = threads_.at(event.actor).id;
    add('i', name, thread, event.at,
        fmt::format(R"(,"s":"t","args":{{"kind":"{}","key":{}}})", fields.kind,
                    quotedForJson(fields.key)));
    if (const auto* sent = event.as<event::Sent>()) addSpan(name, event.at, sent->arrives);
    if (const auto* changed = event.as<event::KeyChanged>()) followKey(*changed, event.at);

    const Event* cause = trace_.causeOf(event);
    if (cause == nullptr || cause->as<event::Sent>() == nullptr || cause->actor == event.actor)
      return;
    const std::string id = fmt::format(R"(,"id":"{:#x}","bp":"e")",
                                       event.order + (static_cast<std::uint64_t>(process_) << 36U));
    add('s', "message", threads_.at(cause->actor).id, cause->at, id);
    add('f', "message", thread, event.at, id);
  }

  void followKey(const event::KeyChanged& changed, Instant at) {
    const auto held = heldKeys_.find(changed.key);
    if (changed.change == KeyChange::renewed && held != heldKeys_.end()) {
      held->second.deadline = changed.deadline;
      return;
    }
    if (held != heldKeys_.end()) {
      addKeySpan(changed.key, held->second, std::min(at, held->second.deadline));
      heldKeys_.erase(held);
    }
    if (changed.leavesKeyThere(at)) heldKeys_.emplace(changed.key, HeldKey{at, changed.deadline});
  }

  const IntentTrace& trace_;
  const Legend& legend_;
  std::int64_t process_;
  std::size_t firstThread_;
  std::map<Actor, Thread> threads_;
  std::map<Key, HeldKey> heldKeys_;
  std::size_t spans_ = 0;
  std::string json_;
};

}  // namespace

void exportChromeTrace(const std::filesystem::path& path, const std::vector<Scenario>& scenarios,
                       const Catalogue& catalogue, const Control& control) {
  StagedFile file(path);
  file.write(R"({"traceEvents":[)");
  std::string about = fmt::format(R"("version":"{}")", programVersion());
  std::int64_t processes = 0;
  std::size_t nextThread = kFirstThreadId;
  for (std::size_t run = 0; run < scenarios.size(); ++run) {
    const std::string prefix = scenarios.size() > 1 ? fmt::format("run {}, ", run + 1) : "";
    const Plan plan = compile(scenarios[run], catalogue);
    forEachIntent(plan, Tracing::on, partOf(control, run, scenarios.size()),
                  [&](const IntentTrace& trace) {
                    ChromeProcess process(trace, *plan.legend, ++processes, nextThread);
                    nextThread += process.threadCount();
                    const std::string json = process.json(prefix);
                    file.write(std::string_view(json).substr(processes == 1 ? 1 : 0));
                  });
    const std::string suffix = run == 0 ? "" : fmt::format("_{}", run + 1);
    about +=
        fmt::format(R"(,"seed{0}":{1},"scenario{0}":)", suffix, scenarios[run][settings::kSeed]);
    appendJsonString(about, writeScenario(scenarios[run], catalogue));
  }
  file.write(
      fmt::format("\n"
                  R"(],"displayTimeUnit":"ms","otherData":{{{}}}}})"
                  "\n",
                  about));
  file.commit();
}

}  // namespace idemsim
