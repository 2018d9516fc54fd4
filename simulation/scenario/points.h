#pragma once

// A point is a named place where a fault can strike: a link, or a step of an execution.

#include <cstdint>
#include <string_view>
#include <vector>

#include "simulation/kernel/text.h"

namespace idemsim {

// A point's place in the catalogue. The world's own come first; the defences' steps follow.
enum class PointId : std::uint8_t {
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
  std::string_view name;
  PointKind kind;
  Text label;
};

// In the order of PointId.
const std::vector<PointSpec>& worldPoints();

bool canStrike(FaultKind fault, PointKind point);
// Whether the fault's `for` means anything.
bool takesTime(FaultKind fault);

}  // namespace idemsim
