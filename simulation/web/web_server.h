#pragma once

// A thin face on cpp-httplib, which knows nothing of what it serves.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace idemsim {

inline constexpr std::size_t kMostBodyBytes = std::size_t{64} << 10U;

// Port 0 is any that is free.
enum class Port : std::uint16_t {};

struct Endpoint {
  std::string address = "127.0.0.1";
  Port port{};
};

enum class HttpStatus : std::uint16_t {
  ok = 200,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  conflict = 409,
  too_large = 413,
  too_many = 429,
  failed = 500,
  unavailable = 503,
  not_stored = 507,
};

struct WebRequest {
  // Empty if it is absent.
  std::string parameter(const std::string& name) const {
    return parameters.contains(name) ? parameters.at(name) : "";
  }

  bool isPost = false;
  std::string path;
  std::map<std::string, std::string> parameters;
  std::string bearer;
  std::string body;
  std::string peer;
  bool takesDeflate = false;
};

struct WebResponse {
  HttpStatus status = HttpStatus::ok;
  std::string body{};
  std::string type = "application/json";
  std::map<std::string, std::string> headers{};
};

// It listens from when it is made until it is destroyed. It takes only GET, and POST of JSON, and
// no request that another site's page has made.
class WebServer {
 public:
  // Many threads call it at once.
  using Handler = std::function<WebResponse(const WebRequest&)>;

  // Throws BadInput if it cannot listen there.
  WebServer(const Endpoint& endpoint, Handler handler);
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer();

  Port port() const;

 private:
  class Listener;

  std::unique_ptr<Listener> listener_;
};

}  // namespace idemsim
