#pragma once

#include <fmt/format.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <stdexcept>
#include <string>
#include <thread>

namespace idemsim::test {

struct ClassReply {
  nlohmann::json json() const { return nlohmann::json::parse(body); }
  std::string error() const { return json().value("error", ""); }

  int status = 0;  // 0 if there was none.
  std::string body{};
  httplib::Headers headers{};
};

// One browser's requests to a class on this computer.
struct ClassClient {
  static std::string freshSecret() {
    static std::atomic<int> made = 0;
    return fmt::format("{:032x}", ++made);
  }

  ClassReply get(const std::string& call) const { return replyOf(connect().Get("/api/" + call)); }
  ClassReply post(const std::string& call,
                  const nlohmann::json& body = nlohmann::json::object()) const {
    return replyOf(connect().Post("/api/" + call, body.dump(), "application/json"));
  }
  ClassReply join(const std::string& code, const std::string& name) const {
    return post("join", {{"code", code}, {"name", name}});
  }

  // Returns the answer's id once it is stored.
  std::string send(const std::string& exercise, const nlohmann::json& form) const {
    const ClassReply sent = post("answer?page=" + exercise + "/1", form);
    if (sent.status != 200) throw std::runtime_error("the answer was refused: " + sent.body);
    return sent.json()["id"].dump();
  }
  nlohmann::json awaitJudgement(const std::string& id) const {
    for (int tries = 0; tries < 1000; ++tries) {
      nlohmann::json answer = get("answer?answer=" + id).json();
      if (!answer.at("result").get<std::string>().empty()) return answer;
      std::this_thread::sleep_for(std::chrono::milliseconds(120));
    }
    throw std::runtime_error("the answer was never judged");
  }

  httplib::Client connect() const {
    httplib::Client client("127.0.0.1", port);
    client.set_bearer_token_auth(secret);
    client.set_read_timeout(120);
    client.set_tcp_nodelay(true);
    return client;
  }
  static ClassReply replyOf(const httplib::Result& result) {
    return result ? ClassReply{result->status, result->body, result->headers} : ClassReply();
  }

  int port = 0;
  std::string secret = freshSecret();
};

}  // namespace idemsim::test
