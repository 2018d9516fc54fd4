#pragma once

#include "ui/findings/cards.h"

namespace idemsim {

class SearchState;

// The changes that remove the selected harm, each with what it costs.
class RepairsList : public QWidget {
 public:
  explicit RepairsList(SearchState& state);

 private:
  void refill();

  SearchState& state_;
  QLabel* heading_;
  CardStack* cards_;
};

}  // namespace idemsim
