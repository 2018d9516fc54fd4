#pragma once

#include <QTextEdit>

#include "simulation/workshop/step_code.h"

namespace idemsim {

// Code to read, with its change marked by sign and colour. A clicker cannot scroll, so what does
// not fit gives way: first the lines far from the change, then the old ones, then the text's size.
class ChangeView final : public QTextEdit {
 public:
  ChangeView(CodeChange change, CodeLanguage language, bool presenting);

  // For whatever room is left beside something else.
  void keepOnlyChanges();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitChanges();
  // True if they fit.
  bool fill(const CodeChange& lines, int pixels);

  CodeChange change_;
  int pixels_;
  bool isBrief_ = false;
};

// Java with no change in it.
ChangeView* javaView(const std::string& java, bool presenting);

}  // namespace idemsim
