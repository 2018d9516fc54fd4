#include "tests/servers/amqp_client.h"

#include <amqp_tcp_socket.h>
#include <sys/time.h>

#include <span>
#include <vector>

#include "tests/servers/server_process.h"

namespace idemsim::test {
namespace {

constexpr amqp_channel_t kChannel = 1;

amqp_bytes_t bytesOf(const std::string& text) { return amqp_cstring_bytes(text.c_str()); }
std::string stringOf(amqp_bytes_t bytes) { return {static_cast<char*>(bytes.bytes), bytes.len}; }

void checkStatus(int status) {
  if (status != AMQP_STATUS_OK) throw std::runtime_error(amqp_error_string2(status));
}

[[noreturn]] void throwUnexpected(const amqp_method_t& method) {
  if (method.id != AMQP_CHANNEL_CLOSE_METHOD)
    throw std::runtime_error(std::string("the broker sent ") + amqp_method_name(method.id));
  const std::string why = stringOf(static_cast<amqp_channel_close_t*>(method.decoded)->reply_text);
  if (why.find("timed out") != std::string::npos) throw AckTimedOut(why);
  throw std::runtime_error(why);
}

void checkReply(const amqp_rpc_reply_t& reply) {
  if (reply.reply_type == AMQP_RESPONSE_SERVER_EXCEPTION) throwUnexpected(reply.reply);
  if (reply.reply_type != AMQP_RESPONSE_NORMAL) checkStatus(reply.library_error);
}

}  // namespace

AmqpClient::AmqpClient(std::uint16_t port, const std::string& password) {
  checkStatus(amqp_socket_open(amqp_tcp_socket_new(connection_.get()), kLoopback, port));
  checkReply(amqp_login(connection_.get(), "/", 0, AMQP_DEFAULT_FRAME_SIZE, /*heartbeat=*/0,
                        AMQP_SASL_METHOD_PLAIN, "idemsim", password.c_str()));
  amqp_channel_open(connection_.get(), kChannel);
  checkLastCall();
}

std::string AmqpClient::serverVersion() const {
  const amqp_table_t* properties = amqp_get_server_properties(connection_.get());
  for (const amqp_table_entry_t& entry :
       std::span(properties->entries, static_cast<std::size_t>(properties->num_entries))) {
    if (stringOf(entry.key) == "version") return stringOf(entry.value.value.bytes);
  }
  return "of an unknown version";
}

void AmqpClient::declareQueue(const std::string& queue,
                              std::initializer_list<QueueArgument> arguments) {
  std::vector<amqp_table_entry_t> entries;
  for (const auto& [name, value] : arguments) {
    amqp_field_value_t field{};
    if (const int* number = std::get_if<int>(&value)) {
      field = {AMQP_FIELD_KIND_I32, {.i32 = *number}};
    } else {
      field = {AMQP_FIELD_KIND_UTF8, {.bytes = amqp_cstring_bytes(std::get<const char*>(value))}};
    }
    entries.push_back({amqp_cstring_bytes(name), field});
  }
  amqp_queue_declare(connection_.get(), kChannel, bytesOf(queue), /*passive=*/0, /*durable=*/1, 0,
                     0, {static_cast<int>(entries.size()), entries.data()});
  checkLastCall();
}

int AmqpClient::readyMessages(const std::string& queue) {
  const amqp_queue_declare_ok_t* found = amqp_queue_declare(
      connection_.get(), kChannel, bytesOf(queue), /*passive=*/1, 0, 0, 0, amqp_empty_table);
  checkLastCall();
  return static_cast<int>(found->message_count);
}

void AmqpClient::publish(const std::string& queue, const std::string& body) {
  checkStatus(amqp_basic_publish(connection_.get(), kChannel, amqp_empty_bytes, bytesOf(queue), 0,
                                 0, nullptr, bytesOf(body)));
}

void AmqpClient::consume(const std::string& queue, std::optional<int> prefetch) {
  amqp_basic_qos(connection_.get(), kChannel, 0, static_cast<std::uint16_t>(prefetch.value_or(0)),
                 0);
  checkLastCall();
  amqp_basic_consume(connection_.get(), kChannel, bytesOf(queue), amqp_empty_bytes, 0, /*no_ack=*/0,
                     0, amqp_empty_table);
  checkLastCall();
  consumed_ = queue;
}

std::optional<AmqpDelivery> AmqpClient::receive() {
  timeval brief{.tv_sec = 0, .tv_usec = 2000};
  amqp_frame_t frame{};
  const int status = amqp_simple_wait_frame_noblock(connection_.get(), &frame, &brief);
  if (status == AMQP_STATUS_TIMEOUT) return std::nullopt;
  checkStatus(status);
  const amqp_method_t& method = frame.payload.method;
  if (method.id != AMQP_BASIC_DELIVER_METHOD) throwUnexpected(method);

  AmqpDelivery delivery{static_cast<amqp_basic_deliver_t*>(method.decoded)->delivery_tag, {}};
  amqp_message_t message{};
  checkReply(amqp_read_message(connection_.get(), kChannel, &message, 0));
  delivery.body = stringOf(message.body);
  amqp_destroy_message(&message);
  return delivery;
}

void AmqpClient::acknowledge(const AmqpDelivery& delivery) {
  checkStatus(amqp_basic_ack(connection_.get(), kChannel, delivery.tag, /*multiple=*/0));
  // An ack has no reply, but a reply to the next call shows that the channel was still open.
  readyMessages(consumed_);
}

void AmqpClient::requeue(const AmqpDelivery& delivery) {
  checkStatus(
      amqp_basic_nack(connection_.get(), kChannel, delivery.tag, /*multiple=*/0, /*requeue=*/1));
}

void AmqpClient::closeChannel() {
  checkReply(amqp_channel_close(connection_.get(), kChannel, AMQP_REPLY_SUCCESS));
}

void AmqpClient::checkLastCall() const { checkReply(amqp_get_rpc_reply(connection_.get())); }

}  // namespace idemsim::test
