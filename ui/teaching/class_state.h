#pragma once

#include <QTimer>

#include "ui/classroom/class_host.h"

namespace idemsim {

enum class ClassStart : std::uint8_t { resume, anew };

// The class that the window is running, if it is.
class ClassState : public QObject {
  Q_OBJECT

 public:
  explicit ClassState(const Catalogue& catalogue);

  // Throws BadInput or WriteFailed.
  void start(const ClassSetup& setup, const Endpoint& endpoint, ClassStart how);
  void stop();
  // Null unless it is running.
  ClassHost* host() const { return host_.get(); }
  // Where the class was when it was resumed.
  const std::optional<ClassPlace>& resumedAt() const { return resumedAt_; }

  // It does nothing unless the class is running.
  void lead(const ClassPlace& place, const std::string& path);

 Q_SIGNALS:
  void startedOrStopped();
  // Then too, and twice a second while it runs.
  void mayHaveChanged();

 private:
  void storeLead();

  const Catalogue& catalogue_;
  std::unique_ptr<ClassHost> host_;
  std::optional<ClassPlace> resumedAt_;
  std::optional<std::pair<ClassPlace, std::string>> unstoredLead_;
  QTimer ticker_;
};

}  // namespace idemsim
