#pragma once

#include <QThreadPool>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "simulation/kernel/control.h"
#include "simulation/storage/class_file.h"
#include "ui/web/web_json.h"

namespace idemsim {

// Makes the documents that take runs and drawing. It has a few lasting threads, since Qt loads
// its fonts afresh for each, and so that no number of requests can crowd out the projector.
class Studio {
 public:
  using Maker = std::function<WebJson(const Control&)>;

  Studio();

  // Each waits, and returns the document deflated. Callers of one name share what is made for it.
  // They throw what the maker throws.
  std::string kept(const std::string& name, Language language, const Maker& make);
  // This is for an attendee's own work. It holds up nothing that is `kept`. Throws Refused if
  // that attendee is waiting for too many.
  std::string fresh(AttendeeId who, Language language, const Maker& make);
  // Cancels all that is being made, or will be.
  void close() { closing_.request_stop(); }

 private:
  std::shared_future<std::string> begin(QThreadPool& pool, Language language, const Maker& make);

  std::stop_source closing_;
  std::mutex mutex_;
  std::map<std::pair<std::string, Language>, std::shared_future<std::string>> kept_;
  std::multiset<AttendeeId> waiting_;
  QThreadPool forCourse_;
  QThreadPool forAnswers_;
};

}  // namespace idemsim
