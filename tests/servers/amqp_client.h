#pragma once

#include <amqp.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace idemsim::test {

// The broker closed the channel, because a delivery went unacknowledged for too long.
struct AckTimedOut : std::runtime_error {
  using runtime_error::runtime_error;
};

struct AmqpDelivery {
  std::uint64_t tag;
  std::string body;
};

// A connection with one channel. Destroying it drops the socket without a word, as a kill does.
class AmqpClient {
 public:
  using QueueArgument = std::pair<const char*, std::variant<const char*, int>>;

  AmqpClient(std::uint16_t port, const std::string& password);

  std::string serverVersion() const;
  void declareQueue(const std::string& queue, std::initializer_list<QueueArgument> arguments);
  // Those that no consumer holds.
  int readyMessages(const std::string& queue);
  void publish(const std::string& queue, const std::string& body);

  void consume(const std::string& queue, std::optional<int> prefetch);
  // Waits a few milliseconds at most.
  std::optional<AmqpDelivery> receive();
  // Returns only if the broker took it.
  void acknowledge(const AmqpDelivery& delivery);
  void requeue(const AmqpDelivery& delivery);
  void closeChannel();

 private:
  void checkLastCall() const;

  std::unique_ptr<amqp_connection_state_t_, int (*)(amqp_connection_state_t)> connection_{
      amqp_new_connection(), amqp_destroy_connection};
  std::string consumed_;
};

}  // namespace idemsim::test
