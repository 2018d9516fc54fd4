#pragma once

// A point is a named place where a fault can strike: a link, or a step of an execution.

#include <cstdint>
#include <string>
#include <vector>

#include "simulation/trace/vocabulary.h"

namespace idemsim {

// A point's place in a plan. The world's own come first; the layers' steps and the user's effects
// follow.
enum class PointId : std::uint16_t {
  request,
  response,
  gateway_request,
  gateway_response,
  rpc_request,
  rpc_response,
  publish,
  publish_ack,
  delivery,
  ack,
  work,
  charge,
  write,
  commit,
  service_publish,
  service_answer,
  consumer_ack,
  outbox,
  outbox_publish,
  outbox_mark,
};

enum class PointKind : std::uint8_t {
  link,
  cache,    // A command on a key, in whichever store.
  renewal,  // A cache call made beside the execution, which does not wait for it.
  read,
  work,
  charge,  // Or any other effect outside the database.
  write,
  statement,  // Of the outbox.
  commit,
  publish,
  last_act,
  sleep,
};

enum class FaultKind : std::uint8_t { drop, delay, duplicate, crash, error, pause, slow };

struct PointSpec {
  std::string name;
  PointKind kind;
  Text label;
};

// In the order of PointId.
const std::vector<PointSpec>& worldPoints();

bool canStrike(FaultKind fault, PointKind point);
// Whether the fault's `for` means anything.
bool takesTime(FaultKind fault);

}  // namespace idemsim
