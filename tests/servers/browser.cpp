#include "tests/servers/browser.h"

#include <fmt/format.h>
#include <httplib.h>

#include <fstream>

#include "tests/servers/patience.h"

namespace idemsim::test {

using Json = nlohmann::json;

ChromeDriver::ChromeDriver()
    : port_(freePorts(1).front()), process_("chromedriver", {std::to_string(port_)}) {
  process_.awaitStart([this] { call("GET", "/status"); });
}

Json ChromeDriver::call(const std::string& method, const std::string& path,
                        const Json& body) const {
  httplib::Client client(kLoopback, port_);
  client.set_read_timeout(kPatience);
  const httplib::Result result = method == "POST"
                                     ? client.Post(path, body.dump(), "application/json")
                                 : method == "GET" ? client.Get(path)
                                                   : client.Delete(path);
  if (!result) throw std::runtime_error("chromedriver did not answer " + path);
  Json value = Json::parse(result->body)["value"];
  if (result->status != 200) throw std::runtime_error(value.value("message", path));
  return value;
}

Browser::Browser(const ChromeDriver& driver, Screen screen, const std::string& downloads)
    : driver_(driver), screen_(screen) {
  // Chromium's own sandbox cannot start as root, as CI runs.
  Json options{
      {"args",
       {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
        "--no-proxy-server", "--disable-background-networking", "--disable-component-update",
        "--accept-lang=en", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}},
      {"mobileEmulation",
       {{"deviceMetrics",
         {{"width", screen.width},
          {"height", screen.height},
          {"pixelRatio", 1},
          {"touch", false},
          {"mobile", false}}}}}};
  if (!downloads.empty()) options["prefs"] = {{"download.default_directory", downloads}};
  const Json wanted{{"goog:chromeOptions", options},
                    {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
  session_ =
      "/session/" +
      driver.call("POST", "/session", {{"capabilities", {{"alwaysMatch", wanted}}}})["sessionId"]
          .get<std::string>();
}

Browser::~Browser() {
  try {
    driver_.call("DELETE", session_);
  } catch (const std::exception& failure) {
    qWarning("%s", failure.what());
  }
}

Json Browser::command(const std::string& name, const Json& body) const {
  return driver_.call("POST", session_ + "/" + name, body);
}

void Browser::setOffline(bool isOffline) const {
  command("chromium/network_conditions",
          {{"network_conditions", {{"offline", isOffline}, {"latency", 0}, {"throughput", -1}}}});
}

// The page may replace an element between its being found and used.
void Browser::onElement(const std::string& selector, const std::string& action,
                        const Json& body) const {
  waitUntil(fmt::format("{} can take a {}", selector, action), [&] {
    try {
      const Json found = command("element", {{"using", "css selector"}, {"value", selector}});
      command("execute/sync", {{"script", "arguments[0].scrollIntoView({block: 'center'})"},
                               {"args", Json::array({found})}});
      command(fmt::format("element/{}/{}", found.front().get<std::string>(), action), body);
      return true;
    } catch (const std::runtime_error&) {
      return false;
    }
  });
}

void Browser::type(const std::string& selector, const std::string& text) const {
  const std::string selectAll = "\uE009a\uE000";
  onElement(selector, "value", {{"text", selectAll + text}});
}

void Browser::press(const std::string& key) const {
  const Json strokes{{{"type", "keyDown"}, {"value", key}}, {{"type", "keyUp"}, {"value", key}}};
  command("actions",
          {{"actions", Json::array({{{"type", "key"}, {"id", "keys"}, {"actions", strokes}}})}});
}

Json Browser::evaluate(const std::string& expression) const {
  return command("execute/sync", {{"script", "return " + expression}, {"args", Json::array()}});
}

std::string Browser::textOf(const std::string& selector) const {
  Json text;
  waitUntil(selector + " is there", [&] {
    text = evaluate(fmt::format("document.querySelector({})?.textContent", Json(selector).dump()));
    return text.is_string();
  });
  return text;
}

void Browser::awaitText(const std::string& selector, const std::string& part) const {
  try {
    waitUntil(fmt::format("{} says {}", selector, part),
              [&] { return textOf(selector).find(part) != std::string::npos; });
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(
        fmt::format("{}. {} The page says: {}", failure.what(), faults(),
                    evaluate("document.querySelector('main').innerText").dump()));
  }
}

void Browser::savePicture(const std::string& path) const {
  const std::string png = driver_.call("GET", session_ + "/screenshot");
  std::ofstream(path, std::ios::binary)
      << QByteArray::fromBase64(QByteArray::fromStdString(png)).toStdString();
}

std::string Browser::faults() const {
  std::string all;
  for (const Json& entry : command("se/log", {{"type", "browser"}})) {
    if (entry["source"] != "network") all += entry["message"].get<std::string>() + "\n";
  }
  if (evaluate("document.documentElement.scrollWidth") > screen_.width)
    all += "The page is too wide.";
  return all;
}

}  // namespace idemsim::test
