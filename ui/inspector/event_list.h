#pragma once

#include <QTreeView>

#include "ui/workspace/playback.h"

namespace idemsim {

// Every event in words. Its selection is the playback's cursor, and key moments are bold.
class EventList final : public QTreeView {
 public:
  explicit EventList(Playback& playback, QWidget* parent = nullptr);
};

}  // namespace idemsim
