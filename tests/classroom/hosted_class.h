#pragma once

#include <QObject>

#include "strategies/catalogue.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/class_client.h"
#include "tests/support/json_compare.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/classroom/class_host.h"
#include "ui/handout/course_source.h"

namespace idemsim::test {

// Step 4.2 has the choices 0, 1 and 2 orders. It makes one, and two after its change.
inline const std::string kStep = "page=04-locks/2";

inline nlohmann::json scriptForm(const std::string& file) {
  return {{"script", bytesIn(sourcePath("resources/lessons/lua") / file)}};
}

inline nlohmann::json editsForm(const std::vector<std::pair<std::string, std::string>>& edits) {
  nlohmann::json form{{"edits", nlohmann::json::array()}};
  for (const auto& [key, value] : edits) form["edits"].push_back({{"key", key}, {"value", value}});
  return form;
}

// The base of a suite with a class of its own on loopback.
class HostedClass : public QObject {
 protected:
  void startClass(const ClassLimits& limits = {}) {
    host_.reset();
    folder_.emplace();
    resumeClass(limits);
  }
  void resumeClass(const ClassLimits& limits = {}) {
    host_.reset();
    ClassSetup setup = classSetup(*folder_ / "class.sqlite", course_, {});
    setup.limits = limits;
    host_.emplace(setup, Endpoint(), standardCatalogue());
  }
  int port() const { return static_cast<int>(host_->port()); }
  ClassClient stranger() const { return {port()}; }
  ClassClient instructor() { return {port(), host_->room().instructorSecret()}; }
  ClassClient joined(const std::string& name) {
    ClassClient client = stranger();
    if (client.join(host_->room().joinCode(), name).status != 200)
      throw std::runtime_error(name + " could not join");
    return client;
  }

  std::shared_ptr<const Course> course_ = loadCourse({}, standardCatalogue());
  std::optional<ScratchFolder> folder_;
  std::optional<ClassHost> host_;
};

}  // namespace idemsim::test
