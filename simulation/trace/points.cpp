#include "simulation/trace/points.h"

namespace idemsim {

const std::vector<PointSpec>& worldPoints() {
  static const std::vector<PointSpec> kPoints{
      {"request", PointKind::link, Text::tr("request")},
      {"response", PointKind::link, Text::tr("response")},
      {"gateway.request", PointKind::link, Text::tr("gateway request")},
      {"gateway.response", PointKind::link, Text::tr("response to the gateway")},
      {"rpc.request", PointKind::link, Text::tr("RPC request")},
      {"rpc.response", PointKind::link, Text::tr("RPC response")},
      {"publish", PointKind::link, Text::tr("published message")},
      {"publish_ack", PointKind::link, Text::tr("publish receipt")},
      {"delivery", PointKind::link, Text::tr("delivery")},
      {"ack", PointKind::link, Text::tr("ack")},
      {"work", PointKind::work, Text::tr("work")},
      {"charge", PointKind::charge, Text::tr("charge")},
      {"write", PointKind::write, Text::tr("write")},
      {"commit", PointKind::commit, Text::tr("commit")},
      {"service.publish", PointKind::publish, Text::tr("publish")},
      {"service.answer", PointKind::last_act, Text::tr("answer")},
      {"consumer.ack", PointKind::last_act, Text::tr("acknowledge")},
      {"outbox", PointKind::statement, Text::tr("store message")},
      {"outbox.publish", PointKind::publish, Text::tr("relay message")},
      {"outbox.mark", PointKind::statement, Text::tr("mark as sent")}};
  return kPoints;
}

bool canStrike(FaultKind fault, PointKind point) {
  switch (fault) {
    case FaultKind::drop:
      return point == PointKind::link || point == PointKind::cache || point == PointKind::renewal ||
             point == PointKind::charge || point == PointKind::write;
    case FaultKind::delay:
    case FaultKind::duplicate: return point == PointKind::link;
    case FaultKind::crash:
    case FaultKind::error:
    case FaultKind::pause: return point != PointKind::link && point != PointKind::renewal;
    case FaultKind::slow: break;
  }
  return point == PointKind::work || point == PointKind::charge;
}

bool takesTime(FaultKind fault) {
  return fault != FaultKind::drop && fault != FaultKind::crash && fault != FaultKind::error;
}

}  // namespace idemsim
