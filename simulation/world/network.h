#pragma once

#include "simulation/world/intent.h"

namespace idemsim {

constexpr SendReason reasonAfter(Answer answer) {
  return answer == Answer::timeout ? SendReason::after_timeout : SendReason::after_answer;
}

// Carries parcels along the plan's links, and hands each to the node at the far end.
class Network {
 public:
  explicit Network(World& world) : world_(world) {}

  struct Sending {
    EventIndex event;
    Dice dice;
    Instant arrives;  // Or would have.
    int arrivals;     // 0 if it is lost, and more than 1 if it is copied.
  };
  Sending send(Intent& intent, LinkId id, Actor from, EventIndex cause, const Parcel& parcel,
               Instant notBefore = {});
  // Sends `answer` back for a request that came in `asked`.
  Sending reply(Intent& intent, Actor from, EventIndex cause, const Parcel& asked, Answer answer);
  // The connection that `asked` came on is reset, which its caller hears as an error.
  void reset(Intent& intent, Actor from, EventIndex cause, const Parcel& asked, Duration after);

 private:
  class Packet;
  class HopCall;

  bool isCutOff(const Link& link) const;
  void arrive(Intent& intent, const Link& link, const Parcel& parcel, EventIndex sent);

  World& world_;
};

}  // namespace idemsim
