#include "simulation/world/partition.h"

#include <algorithm>

#include "simulation/world/message.h"
#include "simulation/world/world.h"

namespace idemsim {
namespace {

// Kafka's retry.backoff.ms, after a fetch or a commit has failed.
constexpr Duration kRetryBackoff = 100_ms;

Instant nextMultiple(Instant now, Duration interval) {
  const std::int64_t past = interval.isZero() ? 0 : now.micros() % interval.micros();
  return past == 0 ? now : now + (interval - Duration::fromMicros(past));
}

}  // namespace

LogEntry::LogEntry(World& world, Intent& intent, const Node& broker, const Parcel& published,
                   EventIndex sent, LogPlace place)
    : Activity(world, intent),
      node_(broker),
      request_(published.request),
      actor_(intent.freshActor(Role::message)),
      last_(sent) {
  if (request_.message.isNone()) request_.message = intent.freshId(IdKind::message);
  setTicket(intent.freshTicket());
  last_ = world.record(intent, actor_, last_,
                       event::MessageChanged{.state = MessageState::stored, .place = place});
  world.network.reply(intent, actor_, last_, published, Answer::success);
}

void LogEntry::note(MessageState state, SendReason why) {
  last_ = world().record(intent(), actor_, last_, event::MessageChanged{state, why});
}

void LogEntry::hear(const Parcel& ack, EventIndex sent) {
  const bool counts = isDone && ack.attempt == deliveries_;
  const EventIndex heard = world().record(
      intent(), actor_, sent,
      event::MessageChanged{counts ? MessageState::acknowledged : MessageState::stale_ack});
  if (counts) last_ = heard;
}

Network::Sending LogEntry::deliver(ConsumerId batch, Pod pod, Instant notBefore) {
  world().count(Counter::deliveries, intent().id);
  const Network::Sending sending =
      world().network.send(intent(), node_.out, actor_, last_,
                           {.request = request_,
                            .replyTo = {node_.back, ticket(), actor_},
                            .attempt = ++deliveries_,
                            .reason = std::exchange(why_, SendReason::after_timeout),
                            .consumer = batch,
                            .pod = pod},
                           notBefore);
  last_ = sending.event;
  return sending;
}

// A message does not use up its tries by waiting behind one that fails.
void LogEntry::droppedUnbegun(SendReason why) {
  unbegun_ = std::min(unbegun_ + 1, deliveries_);
  note(MessageState::dropped, why);
}

void LogEntry::comesAgain(SendReason why, EventIndex cause) {
  why_ = why;
  if (cause != EventIndex::none) last_ = cause;
  if (std::exchange(isDone, false)) note(MessageState::ack_undone, why);
}

void LogEntry::close(MessageState state) {
  if (state == MessageState::dead_letter) world().count(Counter::dead_letters, intent().id);
  note(state, state == MessageState::committed ? SendReason::first : why_);
  world().finish(*this);
}

const Rules::Broker& Partition::rules() const { return world_.rules().broker; }
Pod Partition::pod() const {
  return static_cast<Pod>(podsPassed_ % world_.rules().service.nodes + 1);
}

void Partition::append(LogEntry& entry) {
  log_.push_back(&entry);
  ++end_.offset;
  if (!batch_) pollAt(world_.now());
}

// With no consumer to come, the alarm is for when no incident can bring one any more.
void Partition::pollAt(Instant at) {
  if (log_.empty()) return world_.agenda.cancel(*this);
  const Instant earliest =
      idleUntil_ == Instant::never() ? world_.incidents.lastRestart() : idleUntil_;
  world_.agenda.set(*this, std::max({at, earliest, world_.now()}));
}

void Partition::ring() {
  if (batch_) return reassign(SendReason::after_timeout, world_.now());
  if (idleUntil_ != Instant::never()) return poll();
  for (LogEntry* entry : std::exchange(log_, {})) {
    entry->comesAgain(reassignedFor_);
    entry->close(MessageState::stuck);
  }
  position_ = 0;
}

void Partition::poll() {
  if (commitDue_ <= world_.now()) commit();
  fetch();
  if (!batch_) pollAt(position_ < log_.size() ? world_.now() : commitDue_);
}

void Partition::commit() {
  if (std::exchange(commitLost_, false)) {
    commitDue_ = world_.now() + std::max(rules().commitInterval, kRetryBackoff);
    return;
  }
  commitDue_ = Instant::never();
  for (; position_ > 0 && log_.front()->isDone; --position_) {
    log_.front()->close(MessageState::committed);
    log_.pop_front();
  }
}

void Partition::fetch() {
  const ConsumerId batch = all_.openBatch(*this);
  Instant arrived;
  for (std::int64_t taken = 0; taken < rules().batch && position_ < log_.size();) {
    LogEntry& entry = *log_[position_];
    if (rules().maxDeliveries && entry.tries() >= *rules().maxDeliveries) {
      entry.close(MessageState::dead_letter);
      log_.erase(log_.begin() + static_cast<std::ptrdiff_t>(position_));
      continue;
    }
    const Network::Sending sending = entry.deliver(batch, pod(), arrived);
    if (sending.arrivals == 0) {
      idleUntil_ = sending.arrives + kRetryBackoff;
      break;
    }
    all_.batch(batch).unfinished += sending.arrivals;
    arrived = sending.arrives;
    batch_ = batch;
    ++position_;
    ++taken;
  }
  all_.finishOneOf(batch);
  if (!batch_) return;
  pollDue_ = world_.now() + rules().ackTimeout;
  if (pollDue_ != Instant::never()) world_.agenda.set(*this, pollDue_);
}

void Partition::acknowledged(ConsumerId batch, LogEntry& entry, const Network::Sending& ack) {
  if (batch_ != batch) return;
  entry.isDone = true;
  commitLost_ = ack.arrivals == 0;
  commitDue_ = std::min(commitDue_, nextMultiple(ack.arrives, rules().commitInterval));
  // A consumer that acknowledges before the work commits there and then.
  if (rules().acksFirst) commit();
}

void Partition::batchFinished(ConsumerId batch) {
  if (batch_ != batch) return;
  batch_.reset();
  pollAt(world_.now());
}

void Partition::consumerFailed(ConsumerId batch, LogEntry* entry, const ConsumerEnd& end) {
  if (batch_ != batch) return;
  const Instant now = world_.now();
  if (end.crashed) {
    reassign(SendReason::after_crash, std::min(now + rules().crashNoticed, pollDue_));
  } else if (rules().onError == BrokerOnError::wait) {
    reassign(SendReason::after_timeout, pollDue_);
  } else {
    // The consumer seeks back to the message that failed, and polls again.
    batch_.reset();
    const auto failed = std::ranges::find(log_, false, &LogEntry::isDone);
    goBackTo(std::min(position_, static_cast<std::size_t>(failed - log_.begin())),
             SendReason::after_answer);
    const bool waits = rules().onError == BrokerOnError::ladder && entry != nullptr;
    idleUntil_ = waits ? now + ladderWait(std::max<std::int64_t>(entry->tries(), 1)) : now;
    pollAt(now);
  }
  if (entry != nullptr && !entry->isDone && (end.crashed || rules().onError != BrokerOnError::wait))
    entry->comesAgain(end.crashed ? SendReason::after_crash : SendReason::after_answer, end.event);
}

void Partition::killed(Pod pod) {
  const Instant now = world_.now();
  if ((pod != Pod::none && pod != this->pod()) || idleUntil_ == Instant::never()) return;
  if (batch_) all_.batch(*batch_).givenUp = SendReason::after_crash;
  reassign(SendReason::after_crash,
           std::min(now + rules().crashNoticed, batch_ ? pollDue_ : now + rules().ackTimeout));
}

void Partition::reassign(SendReason why, Instant at) {
  if (world_.rules().service.routing != Routing::sticky) ++podsPassed_;
  batch_.reset();
  reassignedFor_ = why;
  goBackTo(0, why);
  commitDue_ = Instant::never();
  commitLost_ = false;
  idleUntil_ = at;
  pollAt(world_.now());
}

void Partition::goBackTo(std::size_t position, SendReason why) {
  for (; position_ > position; --position_) log_[position_ - 1]->comesAgain(why);
}

}  // namespace idemsim
