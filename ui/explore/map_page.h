#pragma once

#include <QButtonGroup>
#include <QLabel>
#include <QTimer>

#include "ui/designer/map_editor.h"
#include "ui/player/transport.h"

namespace idemsim {

enum class MapMode : std::uint8_t { one_intent, whole_run };

// The map, with what it shows: one intent under the timeline's cursor, or the whole run.
class MapPage final : public QWidget {
 public:
  // With no mode chosen, a run of many intents is shown whole.
  MapPage(Workspace& workspace, PartSelection& selection, std::optional<MapMode>& chosen);

  MapMode mode() const;
  void setMode(MapMode mode);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* makeBar();
  void follow();
  void refresh();

  Workspace& workspace_;
  std::optional<MapMode>& chosen_;
  MapEditor* editor_;
  Transport* transport_;
  QWidget* verdict_;
  QLabel* headline_;
  QButtonGroup* modes_ = new QButtonGroup(this);
  QTimer grace_;
};

}  // namespace idemsim
