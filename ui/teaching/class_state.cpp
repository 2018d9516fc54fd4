#include "ui/teaching/class_state.h"

#include "simulation/files/staged_file.h"

namespace idemsim {

ClassState::ClassState(const Catalogue& catalogue) : catalogue_(catalogue) {
  constexpr int kMillisBetweenLooks = 500;
  ticker_.setInterval(kMillisBetweenLooks);
  ticker_.callOnTimeout(this, [this] {
    storeLead();
    Q_EMIT mayHaveChanged();
  });
}

void ClassState::start(const ClassSetup& setup, const Endpoint& endpoint, ClassStart how) {
  host_ = std::make_unique<ClassHost>(setup, endpoint, catalogue_, [&] {
    if (how == ClassStart::anew) archiveClassFile(setup.file);
  });
  const bool hasBegun = !host_->room().file().attendees().empty();
  resumedAt_ = hasBegun ? std::optional(host_->room().lead()) : std::nullopt;
  ticker_.start();
  Q_EMIT startedOrStopped();
  Q_EMIT mayHaveChanged();
}

void ClassState::stop() {
  ticker_.stop();
  host_.reset();
  resumedAt_.reset();
  unstoredLead_.reset();
  Q_EMIT startedOrStopped();
  Q_EMIT mayHaveChanged();
}

void ClassState::lead(const ClassPlace& place, const std::string& path) {
  if (host_ == nullptr) return;
  unstoredLead_ = {place, path};
  storeLead();
  Q_EMIT mayHaveChanged();
}

void ClassState::storeLead() {
  if (!unstoredLead_) return;
  try {
    host_->room().setLead(unstoredLead_->first);
    host_->room().setPath(unstoredLead_->second);
    unstoredLead_.reset();
  } catch (const WriteFailed&) {
    return;  // The window shows the file's trouble, and this is tried again.
  }
}

}  // namespace idemsim
