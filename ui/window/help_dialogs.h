#pragma once

class QWidget;

namespace idemsim {

void showKeys(QWidget& window);
void showAbout(QWidget& window);

}  // namespace idemsim
