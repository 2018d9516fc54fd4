#pragma once

#include "simulation/plan/plan.h"

namespace idemsim {

// Tells one awaited answer from the others of its intent.
enum class Ticket : std::uint32_t { none };

// Numbered from 1. With unlimited consumers each delivery has one of its own.
enum class ConsumerId : std::uint32_t { own };

struct ReturnAddress {
  LinkId link{};
  Ticket ticket = Ticket::none;
  Actor caller{};
};

// What travels on a link.
struct Parcel {
  Request request{};
  ReturnAddress replyTo{};
  Answer answer = Answer::success;
  std::uint32_t attempt = 1;  // Which try or delivery.
  SendReason reason = SendReason::first;
  ConsumerId consumer = ConsumerId::own;  // Of a delivery.
  Pod pod = Pod::none;                    // Where it runs, once that is decided.
};

struct ConsumerEnd {
  bool acknowledged;
  bool crashed;
  EventIndex event;
};

}  // namespace idemsim
