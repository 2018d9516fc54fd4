#pragma once

#include "simulation/scoring/trace.h"

namespace idemsim {

// All that a handler can see of what was asked. It does not name the intent.
struct Request {
  Id user{};
  Id item{};
  Id order{};
  Id id{};
  Id token{};
  Id message{};
  std::int64_t version = 0;  // Of the item's stock, as last read.

  Key orderRow() const { return {KeySpace::orders, order}; }
  Key stockRow() const { return {KeySpace::stock, item}; }
  Key valueRow() const { return {KeySpace::values, item}; }
};

// A lock that an execution was given. Numbers rise through the run.
struct Grant {
  Key lock{};
  std::int64_t number = 0;
};

// Tells one awaited answer from the others of its intent.
enum class Ticket : std::uint32_t { none };

// Numbered from 1. With unlimited consumers each delivery has one of its own.
enum class ConsumerId : std::uint32_t { own };

struct ReturnAddress {
  PointId link{};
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
};

}  // namespace idemsim
