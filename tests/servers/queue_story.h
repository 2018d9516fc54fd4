#pragma once

// Messages, numbered from 1, go to one consumer that handles one at a time. When it dies or loses
// its channel, it connects again at once.

#include <cstdint>
#include <optional>
#include <vector>

#include "simulation/kernel/time.h"

namespace idemsim::test {

class RabbitmqServer;

inline constexpr Duration kShortAckTimeout = 3_s;
inline constexpr Duration kDefaultAckTimeout = 30_min;

// A quorum queue has the delivery limit of 20 that is its default from RabbitMQ 4.0.
enum class QueueType : std::uint8_t { classic, quorum };

// What befalls the handler of message 1. All but the first come before its write. The first ends
// just too late, since clients differ in whether they reconnect while a handler still runs.
enum class Mishap : std::uint8_t { outlasts_the_timeout, fails, is_killed, closes_its_channel };

struct QueueStory {
  QueueType type = QueueType::classic;
  Duration ackTimeout = kDefaultAckTimeout;
  std::optional<int> prefetch = 1;
  int messages = 1;
  Duration publishedEvery{};
  Duration work = 10_ms;
  std::vector<Mishap> mishaps{};  // One for each run of that handler, until they are used up.
};

struct QueueEnding {
  // Of each delivery, in order.
  std::vector<int> delivered;
  std::vector<Duration> deliveredAt;
  // Each message as often as its handler reached the write, in order.
  std::vector<int> written;
  int deadLetters = 0;
};

QueueEnding playOnModel(const QueueStory& story);
// The server must have the story's ack timeout.
QueueEnding playOnServer(const QueueStory& story, const RabbitmqServer& server);

}  // namespace idemsim::test
