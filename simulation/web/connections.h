#pragma once

// A server's open sockets. Each has a thread, a deadline and an allowance of bytes, so that one
// which stalls or floods holds up no other.

#include <httplib.h>

#include <array>
#include <atomic>
#include <chrono>
#include <functional>
#include <list>
#include <thread>

namespace idemsim {

// One request and its response.
class Connection final : public httplib::Stream {
 public:
  explicit Connection(socket_t socket);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override;

  bool is_readable() const override { return true; }
  bool is_writable() const override { return true; }
  ssize_t read(char* into, std::size_t size) override;
  ssize_t write(const char* from, std::size_t size) override;
  void get_remote_ip_and_port(std::string& address, int& port) const override;
  void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_; }

  // Ends the response, in a way that lets it arrive even if the request was not read to its end.
  void finish();
  // These two are for any thread.
  bool isWaitingForPeer() const { return isWaiting_; }
  void cut() const;

 private:
  bool await(short events);
  void spoilRangeHeader(char& letter);

  socket_t socket_;
  std::chrono::steady_clock::time_point deadline_;
  std::array<char, 4096> buffer_{};
  std::string_view unread_;
  std::string startOfLine_;
  std::size_t received_ = 0;
  bool isAnswering_ = false;
  std::atomic<bool> isWaiting_ = false;
};

// For the one thread that accepts.
class Connections {
 public:
  Connections() = default;
  Connections(const Connections&) = delete;
  Connections& operator=(const Connections&) = delete;
  ~Connections();

  // If there are too many, the one that has kept the server waiting longest makes room.
  void admit(socket_t socket, const std::function<void(Connection&)>& serve);
  void dropFinished();

 private:
  struct Served {
    explicit Served(socket_t socket) : connection(socket) {}

    Connection connection;
    std::atomic<bool> isOver = false;
    std::jthread thread;
  };

  std::list<Served> open_;
};

}  // namespace idemsim
