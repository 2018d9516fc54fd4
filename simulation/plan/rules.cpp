#include "simulation/plan/rules.h"

namespace idemsim {
namespace {

Rules::Traffic trafficRules(const Scenario& of) {
  using namespace settings::traffic;
  return {of[kIntents], of[kArrivals], of[kRate], of[kUsers], of[kItems], of[kOperation]};
}

Rules::Clients clientRules(const Scenario& of) {
  using namespace settings::client;
  using namespace settings::scheduler;
  return {backoffOfClient(of),
          of[kRequestId],
          Distribution(of[kOnPage]),
          Distribution(of[kClickGap]),
          Distribution(of[kResubmitAfter]),
          of[kDoubleClick],
          of[kResubmit],
          of.isOn(kPart) ? of[kInstances] : 0,
          of[kSkew]};
}

Rules::Service serviceRules(const Scenario& of) {
  using namespace settings::service;
  return {Distribution(of[kPauseFor]),
          of[kDeadline].value_or(Duration::forever()),
          of[kError],
          of[kCrash],
          of[kPause],
          of[kCrashNoticed],
          of[kWorkers],
          of[kNodes],
          of[kRouting]};
}

Rules::Cache cacheRules(const Scenario& of) {
  using namespace settings::cache;
  return {of[kCapacity], of[kWhenFull], of[kWhenDown],   of[kReplyLoss],
          of[kTimeout],  of[kTries],    of[kBytesPerKey]};
}

Rules::Database databaseRules(const Scenario& of) {
  using namespace settings::database;
  Rules::Database rules{of[kKind], {}, of[settings::outbox::kPoll]};
  if (of[kReads] == ReadsFrom::replica) rules.replicaLag.emplace(of[kReplicaLag]);
  return rules;
}

Rules::Broker brokerRules(const Scenario& of) {
  using namespace settings::broker;
  return {of[kAckTimeout].value_or(Duration::forever()),
          of[kCrashNoticed].value_or(Duration::forever()),
          of[kCommitInterval],
          of[kDedupWindow],
          of[kMaxDeliveries],
          of[kConsumers],
          of[kPrefetch],
          of.isOn(kPart) ? of[kPartitions] : Limit(),
          of[kBatch],
          of[kOnError],
          of[kStaleAck],
          of[kResendId],
          of[kKind] != BrokerKind::sqs,
          of[kKind] == BrokerKind::rabbitmq,
          of[kAck] == AckTime::before_work};
}

Rules::Limits limitRules(const Scenario& of) {
  using namespace settings::limits;
  return {of[kInFlight], of[kPending], of[kEventsPerIntent], of[kUnfinishedEvents],
          static_cast<std::size_t>(of[kCodeMemory]) << 20U};
}

}  // namespace

Rules::Rules(const Scenario& scenario)
    : traffic(trafficRules(scenario)),
      clients(clientRules(scenario)),
      service(serviceRules(scenario)),
      cache(cacheRules(scenario)),
      database(databaseRules(scenario)),
      broker(brokerRules(scenario)),
      limits(limitRules(scenario)) {}

}  // namespace idemsim
