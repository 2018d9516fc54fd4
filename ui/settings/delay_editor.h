#pragma once

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <functional>

#include "simulation/kernel/delay.h"

namespace idemsim {

// A delay: its shape, and a field for each figure of that shape.
class DelayEditor final : public QWidget {
 public:
  // `submit` gets the whole delay as a person would type it.
  DelayEditor(const QString& label, std::function<void(const std::string&)> submit);

  void showDelay(const Delay& delay);

 private:
  void makeFields(Delay::Shape shape);
  std::string typed() const;

  std::function<void(const std::string&)> submit_;
  QComboBox* shapes_;
  QLineEdit* fixed_;
  QGridLayout* figures_;
  QComboBox* tail_ = nullptr;
  std::vector<std::pair<Delay::Figure, QLineEdit*>> fields_;
  Delay delay_;
};

}  // namespace idemsim
