#pragma once

// A point is a named place where a fault can strike: a link, or a step of an execution.

#include <cstdint>
#include <string>
#include <vector>

#include "simulation/trace/vocabulary.h"

namespace idemsim {

// A point's place in a plan. The world's own come first; the layers' steps follow.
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
};

enum class PointKind : std::uint8_t {
  link,
  cache,
  renewal,  // A cache call made beside the execution, which does not wait for it.
  read,
  work,
  charge,
  write,
  commit,
  publish,
  last_act,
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
