#pragma once

#include "simulation/kernel/time.h"
#include "tests/servers/amqp_client.h"
#include "tests/servers/server_process.h"

namespace idemsim::test {

// A real RabbitMQ. Its ack timeout holds for all its queues.
class RabbitmqServer {
 public:
  explicit RabbitmqServer(Duration ackTimeout)
      : process_("rabbitmq",
                 {std::to_string(ports_[0]), std::to_string(ports_[1]), std::to_string(ports_[2]),
                  std::to_string(ackTimeout.micros() / 1000)}) {
    process_.awaitStart([&] { connect(); });
  }

  AmqpClient connect() const { return {ports_[0], process_.password()}; }

 private:
  std::vector<quint16> ports_ = freePorts(3);
  ServerProcess process_;
};

}  // namespace idemsim::test
