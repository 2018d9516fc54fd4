#pragma once

#include <nlohmann/json.hpp>

#include <string>

#include "tests/servers/server_process.h"

namespace idemsim::test {

struct Screen {
  int width;
  int height;
};
inline constexpr Screen kLaptop{1366, 768};
inline constexpr Screen kPhone{360, 740};

class ChromeDriver {
 public:
  ChromeDriver();

  // Throws if it fails.
  nlohmann::json call(const std::string& method, const std::string& path,
                      const nlohmann::json& body = nlohmann::json::object()) const;

 private:
  quint16 port_;
  ServerProcess process_;
};

// One person's Chromium, which can reach nothing but this computer. Elements go by CSS selector.
// Whatever needs one waits for it, and throws if it never comes.
class Browser {
 public:
  Browser(const ChromeDriver& driver, Screen screen, const std::string& downloads = {});
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  void open(const std::string& address) const { command("url", {{"url", address}}); }
  void reload() const { command("refresh"); }
  void setOffline(bool isOffline) const;

  void click(const std::string& selector) const { onElement(selector, "click"); }
  void choose(const std::string& selector, const std::string& value) const {
    click(selector + " option[value='" + value + "']");
  }
  // In place of what is there.
  void type(const std::string& selector, const std::string& text) const;
  // To whatever has the focus.
  void press(const std::string& key) const;

  nlohmann::json evaluate(const std::string& expression) const;
  std::string textOf(const std::string& selector) const;
  void awaitText(const std::string& selector, const std::string& part) const;
  void savePicture(const std::string& path) const;
  // What went wrong in scripts since the last call, and whether the page is wider than the screen.
  std::string faults() const;

 private:
  nlohmann::json command(const std::string& name,
                         const nlohmann::json& body = nlohmann::json::object()) const;
  void onElement(const std::string& selector, const std::string& action,
                 const nlohmann::json& body = nlohmann::json::object()) const;

  const ChromeDriver& driver_;
  Screen screen_;
  std::string session_;
};

}  // namespace idemsim::test
