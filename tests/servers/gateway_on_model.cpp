#include <fmt/format.h>

#include "tests/servers/gateway_story.h"
#include "tests/support/scenarios.h"

namespace idemsim::test {
namespace {

std::string faultsOf(const std::vector<Backend>& backends) {
  std::string faults;
  int nth = 0;
  for (const Backend backend : backends) {
    ++nth;
    if (backend == Backend::answers) continue;
    const char* kind = "'crash'";
    if (backend == Backend::hangs) kind = "'slow', for = '10h'";
    if (backend == Backend::throws) kind = "'error'";
    faults += fmt::format("{{ kind = {}, point = 'work', nth = {} }},", kind, nth);
  }
  return "fault = [" + faults + "]";
}

}  // namespace

GatewayEnding playOnModel(const GatewayStory& story) {
  // A caller who stays does so for less than the gateway's hour.
  const double callerSeconds = story.callerLeavesDuringTry
                                   ? (*story.callerLeavesDuringTry - 0.5) * story.timeoutSeconds()
                                   : 60;
  const Scenario scenario = scenarioFrom(
      faultsOf(story.backends),
      {"client.tries=1", fmt::format("client.timeout={}s", callerSeconds), "gateway.enabled=true",
       fmt::format("gateway.tries={}", story.tries),
       fmt::format("gateway.timeout={}s", story.timeoutSeconds()),
       story.retriesErrors ? "gateway.retry_on=timeout,error" : "gateway.retry_on=timeout",
       story.ignoresCallerLeaving ? "gateway.on_caller_gone=continue"
                                  : "gateway.on_caller_gone=stop",
       "service.crash_noticed=10ms"});

  const IntentTrace trace = traceEverything(scenario).intents.front();
  GatewayEnding ending{.requests = trace.summary.executions};
  for (const Event& event : trace.events) {
    const auto* heard = event.as<event::Heard>();
    if (heard != nullptr && !heard->late && event.actor.role == Role::click)
      ending.heard = heard->answer;
  }
  return ending;
}

}  // namespace idemsim::test
