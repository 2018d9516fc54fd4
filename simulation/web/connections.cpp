#include "simulation/web/connections.h"

#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "simulation/web/web_server.h"

namespace idemsim {
namespace {

using namespace std::chrono_literals;

constexpr auto kTimeToAsk = 10s;
constexpr auto kTimeToListen = 30s;
constexpr auto kTimeToHangUp = 1s;
constexpr std::size_t kMostHeaderBytes = std::size_t{32} << 10U;
constexpr std::size_t kMostConnections = 500;

}  // namespace

Connection::Connection(socket_t socket)
    : socket_(socket), deadline_(std::chrono::steady_clock::now() + kTimeToAsk) {}

Connection::~Connection() { ::close(socket_); }

bool Connection::await(short events) {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
  pollfd watched{socket_, events, 0};
  isWaiting_ = true;
  int ready = 0;
  do {
    ready = left > 0ms ? ::poll(&watched, 1, static_cast<int>(left.count())) : 0;
  } while (ready < 0 && errno == EINTR);
  isWaiting_ = false;
  return ready > 0;
}

ssize_t Connection::read(char* into, std::size_t size) {
  if (unread_.empty()) {
    if (received_ > kMostHeaderBytes + kMostBodyBytes || !await(POLLIN)) return -1;
    const ssize_t count = ::recv(socket_, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
    if (count <= 0) return count;
    unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
    received_ += unread_.size();
  }
  size = unread_.copy(into, size);
  unread_.remove_prefix(size);
  if (size == 1) spoilRangeHeader(*into);  // Headers are read a byte at a time.
  return static_cast<ssize_t>(size);
}

// The library parses one with megabytes of stack, before anything can refuse it. It skips a line
// that has no colon.
void Connection::spoilRangeHeader(char& letter) {
  constexpr std::string_view kRange = "range:";
  if (letter == '\n') return startOfLine_.clear();
  if (startOfLine_.size() < kRange.size())
    startOfLine_ += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (letter == ':' && startOfLine_ == kRange) letter = '-';
}

ssize_t Connection::write(const char* from, std::size_t size) {
  if (!std::exchange(isAnswering_, true))
    deadline_ = std::chrono::steady_clock::now() + kTimeToListen;
  return await(POLLOUT) ? ::send(socket_, from, size, MSG_DONTWAIT | MSG_NOSIGNAL) : -1;
}

void Connection::get_remote_ip_and_port(std::string& address, int& /*port*/) const {
  sockaddr_storage peer{};
  socklen_t length = sizeof peer;
  auto* general = reinterpret_cast<sockaddr*>(&peer);
  std::array<char, NI_MAXHOST> text{};
  if (::getpeername(socket_, general, &length) == 0 &&
      ::getnameinfo(general, length, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0)
    address = text.data();
}

void Connection::finish() {
  ::shutdown(socket_, SHUT_WR);
  deadline_ = std::chrono::steady_clock::now() + kTimeToHangUp;
  while (await(POLLIN) && ::recv(socket_, buffer_.data(), buffer_.size(), MSG_DONTWAIT) > 0) {
  }
}

void Connection::cut() const { ::shutdown(socket_, SHUT_RDWR); }

Connections::~Connections() {
  for (const Served& each : open_) each.connection.cut();
}

void Connections::dropFinished() {
  open_.remove_if([](const Served& each) { return each.isOver.load(); });
}

void Connections::admit(socket_t socket, const std::function<void(Connection&)>& serve) {
  dropFinished();
  if (open_.size() >= kMostConnections) {
    const auto stalled = std::ranges::find_if(
        open_, [](const Served& each) { return each.connection.isWaitingForPeer(); });
    if (stalled != open_.end()) stalled->connection.cut();
    // Those that were cut take a moment to go.
    if (stalled == open_.end() || open_.size() >= kMostConnections * 3 / 2) {
      ::close(socket);
      return;
    }
  }
  Served& served = open_.emplace_back(socket);
  try {
    served.thread = std::jthread([&served, serve] {
      serve(served.connection);
      served.connection.finish();
      served.isOver = true;
    });
  } catch (const std::system_error&) {
    open_.pop_back();  // The system has no thread to spare. The browser will ask again.
  }
}

}  // namespace idemsim
