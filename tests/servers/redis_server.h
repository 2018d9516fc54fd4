#pragma once

#include <hiredis/hiredis.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/servers/server_process.h"

namespace idemsim::test {

// A real redis-server, on a unix socket and on no port.
class RedisServer {
 public:
  RedisServer() {
    process_.awaitStart([&] {
      connection_.reset(redisConnectUnix(process_.pathOf("socket").c_str()));
      if (connection_->err != 0) throw std::runtime_error(connection_->errstr);
    });
  }

  // A line of INFO.
  std::string fact(const std::string& name) {
    const std::string info = ask({"INFO"});
    const std::size_t start = info.find('\n' + name + ':') + name.size() + 2;
    return info.substr(start, info.find('\r', start) - start);
  }

  // A number in digits, a string, "nil", "OOM", or an array's items with spaces between.
  std::string ask(const std::vector<std::string>& command) {
    std::vector<const char*> words;
    words.reserve(command.size());
    for (const std::string& word : command) words.push_back(word.c_str());
    const std::unique_ptr<void, void (*)(void*)> reply(
        redisCommandArgv(connection_.get(), static_cast<int>(words.size()), words.data(), nullptr),
        freeReplyObject);
    if (!reply) throw std::runtime_error(connection_->errstr);
    return textOf(*static_cast<const redisReply*>(reply.get()));
  }

 private:
  static std::string textOf(const redisReply& reply) {
    if (reply.type == REDIS_REPLY_ERROR) {
      if (std::string_view(reply.str).starts_with("OOM ")) return "OOM";
      throw std::runtime_error(reply.str);
    }
    if (reply.type == REDIS_REPLY_NIL) return "nil";
    if (reply.type == REDIS_REPLY_INTEGER) return std::to_string(reply.integer);
    if (reply.type != REDIS_REPLY_ARRAY) return {reply.str, reply.len};
    std::string items;
    for (std::size_t i = 0; i < reply.elements; ++i)
      items += (i == 0 ? "" : " ") + textOf(*reply.element[i]);
    return items;
  }

  ServerProcess process_{"redis", {}};
  std::unique_ptr<redisContext, void (*)(redisContext*)> connection_{nullptr, redisFree};
};

}  // namespace idemsim::test
