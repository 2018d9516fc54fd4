#pragma once

#include <optional>
#include <vector>

#include "simulation/world/intent.h"

namespace idemsim {

struct RetryPolicy {
  Duration timeout;
  std::int64_t tries;
  EnumSet<Answer> retryOn;

  bool allowsAnother(std::int64_t triesMade, Answer answer) const {
    return triesMade < tries && retryOn.contains(answer);
  }
};

constexpr SendReason reasonAfter(Answer answer) {
  return answer == Answer::timeout ? SendReason::after_timeout : SendReason::after_answer;
}

// Every link, and the retrying hops between the client and the service.
class Network {
 public:
  Network(World& world, const Scenario& scenario);

  struct Sending {
    EventIndex event;
    Dice dice;
    Instant arrives;  // Or would have.
    int arrivals;     // 0 if it is lost, and more than 1 if it is copied.
  };
  Sending send(Intent& intent, PointId link, Actor from, EventIndex cause, const Parcel& parcel);
  // Sends `answer` back for a request that came in `asked`.
  Sending reply(Intent& intent, Actor from, EventIndex cause, const Parcel& asked, Answer answer);
  // The connection that `asked` came on is reset, which its caller hears as an error.
  void reset(Intent& intent, Actor from, EventIndex cause, const Parcel& asked, Duration after);

 private:
  class Packet;
  class HopCall;

  struct Link {
    Distribution latency;
    Chance loss{};
    Chance duplication{};
  };
  struct Hop {
    Role role;
    PointId from;  // The link that brings it requests.
    PointId request;
    PointId response;
    RetryPolicy retries;
    CallerGone onCallerGone;
  };

  bool isCutOff(PointId link) const;
  void arrive(Intent& intent, PointId link, const Parcel& parcel, EventIndex sent);

  World& world_;
  std::vector<Link> links_;  // By PointId.
  std::vector<Hop> hops_;
};

}  // namespace idemsim
