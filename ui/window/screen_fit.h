#pragma once

#include <QWidget>

namespace idemsim {

// Shows the window, then shrinks and moves it until its frame is within the screen's free area.
void showWithinScreen(QWidget& window);

}  // namespace idemsim
