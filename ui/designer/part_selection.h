#pragma once

#include <QObject>

#include "ui/map/system_map.h"

namespace idemsim {

// The part whose settings are shown. With none, they are those of the whole scenario.
class PartSelection final : public QObject {
  Q_OBJECT

 public:
  const std::optional<PartId>& part() const { return part_; }
  void select(const std::optional<PartId>& part) {
    if (std::exchange(part_, part) != part) Q_EMIT changed();
  }

 Q_SIGNALS:
  void changed();
  // The keyboard wants to go on to the part's settings.
  void entered();

 private:
  std::optional<PartId> part_;
};

}  // namespace idemsim
