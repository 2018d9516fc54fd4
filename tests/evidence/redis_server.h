#pragma once

#include <hiredis/hiredis.h>

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace idemsim::test {

// A real redis-server of the test's own, on a unix socket in a temporary folder and on no port.
class RedisServer {
 public:
  RedisServer() {
    const QString socket = folder_.filePath("socket");
    process_.start("redis-server",
                   {"--port", "0", "--unixsocket", socket, "--dir", folder_.path(), "--save", ""});
    if (!process_.waitForStarted()) throw std::runtime_error("redis-server is not installed");
    for (const QDeadlineTimer patience(60'000); !patience.hasExpired(); QThread::msleep(5)) {
      connection_.reset(redisConnectUnix(socket.toLocal8Bit().constData()));
      if (connection_->err == 0) return;
    }
    throw std::runtime_error("redis-server did not open its socket");
  }

  ~RedisServer() {
    process_.kill();
    process_.waitForFinished();
  }

  // A number in digits, a string, "nil", or an array's items with spaces between.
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
    if (reply.type == REDIS_REPLY_ERROR) throw std::runtime_error(reply.str);
    if (reply.type == REDIS_REPLY_NIL) return "nil";
    if (reply.type == REDIS_REPLY_INTEGER) return std::to_string(reply.integer);
    if (reply.type != REDIS_REPLY_ARRAY) return {reply.str, reply.len};
    std::string items;
    for (std::size_t i = 0; i < reply.elements; ++i)
      items += (i == 0 ? "" : " ") + textOf(*reply.element[i]);
    return items;
  }

  QTemporaryDir folder_;
  QProcess process_;
  std::unique_ptr<redisContext, void (*)(redisContext*)> connection_{nullptr, redisFree};
};

}  // namespace idemsim::test
