#pragma once

#include <QMenu>
#include <functional>

#include "simulation/scenario/setting.h"
#include "simulation/trace/episode.h"

namespace idemsim {

// The faults that could strike at the message or the step that an event belongs to. `add` gets the
// new `[[fault]]`. The menu deletes itself when it closes; null if nothing can strike there.
QMenu* faultMenu(const Episode& episode, const Event& event,
                 const std::function<void(const Fields& fault)>& add, QWidget* parent);

}  // namespace idemsim
