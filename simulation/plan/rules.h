#pragma once

// The settings of each part of the world, decoded. A member names the setting that it holds.

#include <optional>

#include "simulation/plan/backoff.h"

namespace idemsim {

struct RetryPolicy {
  bool allowsAnother(std::int64_t triesMade, Answer answer) const {
    return triesMade < tries && retryOn.contains(answer);
  }

  Duration timeout;
  std::int64_t tries = 1;
  EnumSet<Answer> retryOn;
};

// None stands for no limit.
using Limit = std::optional<std::int64_t>;

struct Rules {
  explicit Rules(const Scenario& scenario);

  struct Traffic {
    std::int64_t intents;
    Arrivals arrivals;
    double rate;
    Limit users, items;
    Operation operation;
  } traffic;

  struct Clients {
    Backoff backoff;
    IdPolicy requestId;
    Distribution onPage, clickGap, resubmitAfter;
    Chance doubleClick, resubmit;
    std::int64_t instances;  // Of a scheduler; 0 for people.
    Duration skew;
  } clients;

  struct Service {
    Distribution pauseFor;
    Duration deadline;
    Chance error, crash, pause;
    std::optional<Duration> crashNoticed;
    Limit workers;
    std::int64_t nodes;
    Routing routing;
  } service;

  struct Cache {
    Limit capacity;
    WhenFull whenFull;
    WhenDown whenDown;
    Chance replyLoss;
    Duration timeout;
    std::int64_t tries, bytesPerKey;
  } cache;

  struct Database {
    DatabaseKind kind;
    std::optional<Distribution> replicaLag;  // None if reads go to the primary.
    Duration outboxPoll;
  } database;

  // What never happens takes for ever.
  struct Broker {
    Duration ackTimeout, crashNoticed, commitInterval, dedupWindow;
    Limit maxDeliveries, consumers, prefetch, partitions;
    std::int64_t batch;
    BrokerOnError onError;
    StaleAck staleAck;
    ResendId resendId;
    // On SQS a delivery that has timed out can still be acknowledged, until there is another.
    bool timeoutVoidsDelivery;
    // On RabbitMQ the consumer loses all that it holds.
    bool timeoutClosesChannel;
    bool acksFirst;
  } broker;

  struct Limits {
    std::int64_t inFlight, pending, eventsPerIntent, unfinishedEvents;
    std::size_t codeBytes;
  } limits;
};

}  // namespace idemsim
