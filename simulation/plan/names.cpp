#include "simulation/plan/names.h"

#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

Legend::Effect namesOfWrite(Operation operation) {
  const auto named = [](const Text& one, const Text& many) {
    return Legend::Effect{"write", StoreId::database, one, many, true};
  };
  switch (operation) {
    case Operation::create_order: break;
    case Operation::pay_order: return named(Text::tr("1 payment"), Text::tr("%1 payments"));
    case Operation::take_stock: return named(Text::tr("1 item taken"), Text::tr("%1 items taken"));
    case Operation::set_value: return named(Text::tr("1 change"), Text::tr("%1 changes"));
  }
  return named(Text::tr("1 order"), Text::tr("%1 orders"));
}

void nameLanes(Legend& legend, bool areJobs) {
  const auto name = [&](Role role, const Text& each, const Text& sender = {},
                        const Text& waiter = {}) {
    legend.lanes[role] = {each, each, sender, waiter, role == Role::gateway || role == Role::rpc};
  };
  name(Role::nobody, Text::tr("an earlier request"));
  name(Role::page, Text::tr("Page %1"));
  name(Role::click, Text::tr("Click %1"), Text::tr("The client"), Text::tr("the client"));
  name(Role::gateway, Text::tr("Gateway"), Text::tr("The gateway"), Text::tr("the gateway"));
  name(Role::rpc, Text::tr("RPC"), Text::tr("The RPC hop"), Text::tr("the RPC hop"));
  name(Role::service, Text::tr("Execution %1"), Text::tr("The publisher"),
       Text::tr("the publisher"));
  name(Role::message, Text::tr("Message %1"));
  name(Role::consumer, Text::tr("Consumer %1"));
  if (areJobs) legend.lanes[Role::click].title = Text::tr("Instance %1");
}

}  // namespace

Legend namesOfWorld(const Scenario& scenario, const Catalogue& catalogue) {
  namespace incident = settings::incident;
  Legend legend;
  nameLanes(legend, scenario.isOn(settings::scheduler::kPart));
  legend.points.assign(worldPoints().begin(), worldPoints().end());
  legend.stores = {Text::tr("Cache"), Text::tr("Database"), Text::tr("Queue"),
                   Text::tr("Provider")};
  legend.effects = {namesOfWrite(scenario[settings::traffic::kOperation]),
                    {"charge", StoreId::provider, Text::tr("1 charge"), Text::tr("%1 charges"),
                     scenario.isOn(settings::payment::kPart)}};
  legend.idKinds = {"", "user", "item", "request", "token", "message", "page", "order"};
  for (const Fields& intent : scenario.intents())
    legend.requestIds.push_back(intent[settings::intent::kRequestId]);
  for (const Fields& each : scenario.incidents()) {
    const Instant at(each[incident::kAt]);
    legend.incidents.push_back({at, at + each[incident::kFor],
                                describeValue(incident::kKind, each.valueOf(incident::kKind))});
  }
  legend.timers = catalogue.timers(scenario);
  legend.intents = intentCount(scenario);
  return legend;
}

}  // namespace idemsim
