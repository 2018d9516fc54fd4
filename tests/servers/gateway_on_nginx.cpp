#include <fmt/format.h>
#include <sys/socket.h>

#include <QTcpServer>
#include <QTcpSocket>
#include <algorithm>
#include <array>

#include "tests/servers/gateway_story.h"
#include "tests/servers/patience.h"
#include "tests/servers/server_process.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

// More of them than any story has tries, since nginx tries each backend at most once.
class BackendRow {
 public:
  explicit BackendRow(std::vector<Backend> script) : script_(std::move(script)) {
    for (QTcpServer& listener : listeners_) {
      if (!listener.listen(QHostAddress::LocalHost)) throw std::runtime_error("no port is free");
      QObject::connect(&listener, &QTcpServer::newConnection, [this, &listener] {
        QTcpSocket* socket = listener.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { serve(*socket); });
      });
    }
  }

  std::vector<std::string> ports() const {
    std::vector<std::string> ports;
    for (const QTcpServer& listener : listeners_)
      ports.push_back(std::to_string(listener.serverPort()));
    return ports;
  }
  std::int64_t requests() const { return static_cast<std::int64_t>(requests_); }

 private:
  void serve(QTcpSocket& socket) {
    if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n")) return;
    const Backend backend = requests_ < script_.size() ? script_[requests_] : Backend::answers;
    ++requests_;
    switch (backend) {
      case Backend::hangs: return;
      case Backend::answers: socket.write("HTTP/1.0 200 OK\r\n\r\n"); break;
      case Backend::throws: socket.write("HTTP/1.0 500 Internal Server Error\r\n\r\n"); break;
      case Backend::dies_closing: break;
      case Backend::dies_resetting: {
        const linger reset{.l_onoff = 1, .l_linger = 0};
        setsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &reset,
                   sizeof reset);
      }
    }
    socket.disconnectFromHost();
  }

  std::vector<Backend> script_;
  std::size_t requests_ = 0;
  std::array<QTcpServer, 5> listeners_;
};

std::string directivesOf(const GatewayStory& story) {
  return fmt::format(
      "proxy_read_timeout {}s; proxy_next_upstream_tries {}; proxy_next_upstream timeout {}; {}",
      story.timeoutSeconds(), story.tries, story.retriesErrors ? "error http_500" : "",
      story.ignoresCallerLeaving ? "proxy_ignore_client_abort on;" : "");
}

// nginx logs a request when it is done with it, as the list of the backends that it tried.
std::int64_t awaitTriesLogged(const ServerProcess& nginx) {
  waitUntil("nginx logs the request", [&] { return nginx.contentsOf("requests").ends_with('\n'); });
  return std::ranges::count(nginx.contentsOf("requests"), ':');
}

}  // namespace

std::string nginxVersion() {
  QProcess nginx;
  nginx.start(qt(sourcePath("build/servers/usr/sbin/nginx").string()), {"-v"});
  nginx.waitForFinished();
  return nginx.readAllStandardError().trimmed().toStdString();
}

GatewayEnding playOnNginx(const GatewayStory& story) {
  BackendRow backends(story.backends);
  const quint16 port = freePorts(1).front();
  std::vector<std::string> arguments = backends.ports();
  arguments.insert(arguments.begin(), {std::to_string(port), directivesOf(story)});
  const ServerProcess nginx("nginx", arguments);

  QTcpSocket caller;
  nginx.awaitStart([&] {
    caller.connectToHost(QHostAddress::LocalHost, port);
    if (!caller.waitForConnected()) throw std::runtime_error(caller.errorString().toStdString());
  });
  // PUT, since nginx sends a POST only once unless it is told otherwise.
  caller.write("PUT /order HTTP/1.0\r\nContent-Length: 0\r\n\r\n");

  GatewayEnding ending;
  if (story.callerLeavesDuringTry) {
    waitUntil("that try begins",
              [&] { return backends.requests() >= story.callerLeavesDuringTry; });
    caller.abort();
  } else {
    waitUntil("nginx answers", [&] { return caller.canReadLine(); });
    ending.heard = caller.readLine().contains(" 200 ") ? Answer::success : Answer::error;
  }
  const std::int64_t tries = awaitTriesLogged(nginx);
  waitUntil("every try has arrived", [&] { return backends.requests() >= tries; });
  ending.requests = backends.requests();
  return ending;
}

}  // namespace idemsim::test
