#pragma once

class QWidget;

namespace idemsim {

// Those of the Learn view, or else of the others.
void showKeys(QWidget& window, bool ofLessons);
void showAbout(QWidget& window);

}  // namespace idemsim
