#pragma once

#include "ui/classroom/class_call.h"

namespace idemsim {

// Where a class is kept unless another file is named.
std::filesystem::path usualClassFile();
// `folder` is the course's, or empty for the built-in one.
ClassSetup classSetup(std::filesystem::path file, std::shared_ptr<const Course> course,
                      const QString& folder);

// A class, open to browsers for as long as this lives.
class ClassHost {
 public:
  // Throws BadInput or WriteFailed. `beforeOpening` runs once the port is had, so that a new class
  // puts the old one away only if it can start.
  ClassHost(const ClassSetup& setup, const Endpoint& endpoint, const Catalogue& catalogue,
            const std::function<void()>& beforeOpening = {});
  ClassHost(const ClassHost&) = delete;
  ClassHost& operator=(const ClassHost&) = delete;
  ~ClassHost() { studio_.close(); }

  Classroom& room() { return *room_; }
  Port port() const { return server_.port(); }
  const Invitation& invitation() const { return invitation_; }
  QString instructorLink() const;

 private:
  WebResponse respond(const WebRequest& request);
  WebResponse route(const WebRequest& request);

  std::string page_;
  std::optional<Classroom> room_;
  Invitation invitation_;
  std::atomic<bool> isOpen_ = false;
  Studio studio_;
  WebServer server_;  // Last, so that it stops first.
};

}  // namespace idemsim
