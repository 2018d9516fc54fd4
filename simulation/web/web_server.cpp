#include "simulation/web/web_server.h"

#include <httplib.h>

#include <thread>

#include "simulation/kernel/platform.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/web/connections.h"

namespace idemsim {
namespace {

// Leaves it to Connections to find a thread.
struct DirectQueue final : httplib::TaskQueue {
  explicit DirectQueue(Connections& all) : connections(all) {}

  void enqueue(std::function<void()> task) override { task(); }
  void shutdown() override {}
  void on_idle() override { connections.dropFinished(); }

  Connections& connections;
};

// The library would compress each response afresh, and slowly.
void acceptOnlyDeflate(httplib::Request& request) {
  const bool takesDeflate =
      request.get_header_value("Accept-Encoding").find("deflate") != std::string::npos;
  request.headers.erase("Accept-Encoding");
  if (takesDeflate) request.set_header("Accept-Encoding", "deflate");
}

// Before its body is read.
HttpStatus screen(const httplib::Request& request) {
  const std::string origin = request.get_header_value("Origin");
  const std::string host = request.get_header_value("Host");
  if (request.has_header("Origin") && origin != "http://" + host && origin != "https://" + host)
    return HttpStatus::forbidden;
  if (request.method == "GET" || request.method == "HEAD") return HttpStatus::ok;
  if (request.method != "POST" || request.has_header("Content-Encoding") ||
      !request.get_header_value("Content-Type").starts_with("application/json"))
    return HttpStatus::bad_request;
  return request.get_header_value<std::uint64_t>("Content-Length") > kMostBodyBytes
             ? HttpStatus::too_large
             : HttpStatus::ok;
}

WebRequest requestOf(const httplib::Request& request) {
  constexpr std::string_view kBearer = "Bearer ";
  const std::string authorization = request.get_header_value("Authorization");
  return {request.method == "POST",
          request.path,
          {request.params.begin(), request.params.end()},
          authorization.starts_with(kBearer) ? authorization.substr(kBearer.size()) : "",
          request.body,
          request.remote_addr,
          request.has_header("Accept-Encoding")};
}

Text whyNotListening(const Endpoint& endpoint, std::error_code error) {
  const int port = static_cast<int>(endpoint.port);
  if (error == std::errc::address_in_use)
    return Text::tr("Port %1 is in use. Choose another, or stop the program that has it.")
        .arg(port);
  if (error == std::errc::permission_denied)
    return Text::tr("Port %1 is not allowed. Choose one above 1023.").arg(port);
  return Text::tr("\"%1\" is not an address of this computer.").arg(excerpt(endpoint.address));
}

}  // namespace

class WebServer::Listener final : public httplib::Server {
 public:
  Listener(const Endpoint& endpoint, WebServer::Handler handler) : handler_(std::move(handler)) {
    route();
    new_task_queue = [this] { return new DirectQueue(connections_); };
    set_idle_interval(std::chrono::milliseconds(200));
    set_tcp_nodelay(true);
    // The library's own choice would share a port that is in use.
    set_socket_options([](socket_t socket) {
      const int yes = 1;
      ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    errno = 0;
    // The library takes no address for all of them.
    if (endpoint.address.empty()) throw BadInput(whyNotListening(endpoint, {}));
    int port = static_cast<int>(endpoint.port);
    if (port == 0) {
      port = bind_to_any_port(endpoint.address, AI_NUMERICHOST);
    } else if (!bind_to_port(endpoint.address, port, AI_NUMERICHOST)) {
      port = -1;
    }
    if (port < 0) throw BadInput(whyNotListening(endpoint, lastSystemError()));
    port_ = static_cast<Port>(port);
    ::listen(svr_sock_, SOMAXCONN);  // The library queues five, and a room votes at once.
    accepting_ = std::jthread([this] { listen_after_bind(); });
    while (!is_running()) std::this_thread::yield();  // Until then it could not be stopped.
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() override { stop(); }

  Port port() const { return port_; }

 private:
  void route() {
    set_default_headers({{"Cache-Control", "no-store"},
                         {"X-Content-Type-Options", "nosniff"},
                         {"X-Frame-Options", "DENY"},
                         {"Cross-Origin-Resource-Policy", "same-origin"}});
    set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
      const HttpStatus status = screen(request);
      if (status == HttpStatus::ok) return HandlerResponse::Unhandled;
      response.status = static_cast<int>(status);
      return HandlerResponse::Handled;
    });
    const auto answer = [this](const httplib::Request& request, httplib::Response& response) {
      const WebResponse made = request.body.size() > kMostBodyBytes
                                   ? WebResponse{HttpStatus::too_large}
                                   : handler_(requestOf(request));
      response.status = static_cast<int>(made.status);
      response.set_content(made.body, made.type);
      for (const auto& [name, value] : made.headers) response.set_header(name, value);
    };
    constexpr const char* kPaths = "/[a-z/]{0,30}";
    Get(kPaths, answer);
    Post(kPaths, answer);
  }

  bool process_and_close_socket(socket_t socket) override {
    connections_.admit(socket, [this](Connection& connection) {
      bool isClosed = false;
      process_request(connection, true, isClosed, acceptOnlyDeflate);
    });
    return true;
  }

  WebServer::Handler handler_;
  Port port_{};
  Connections connections_;
  std::jthread accepting_;
};

WebServer::WebServer(const Endpoint& endpoint, Handler handler)
    : listener_(std::make_unique<Listener>(endpoint, std::move(handler))) {}

WebServer::~WebServer() = default;

Port WebServer::port() const { return listener_->port(); }

}  // namespace idemsim
