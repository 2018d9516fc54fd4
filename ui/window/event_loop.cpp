#include "ui/window/event_loop.h"

#include <QApplication>
#include <QTimer>

#include "simulation/kernel/platform.h"
#include "ui/history/recovery.h"

namespace idemsim {

LoopEnd runEventLoop(Recovery& recovery) {
  // A signal handler may only set a flag.
  constexpr int kMillisBetweenLooks = 100;
  QTimer watch;
  watch.callOnTimeout(&watch, [] {
    // Unlike `quit`, this does not ask the windows to close, and it ends nested loops too.
    if (wasInterrupted()) QApplication::exit(1);
  });
  watch.start(kMillisBetweenLooks);
  if (QApplication::exec() == 0) return LoopEnd::closed;
  recovery.leaveForNextLaunch();
  return LoopEnd::interrupted;
}

}  // namespace idemsim
