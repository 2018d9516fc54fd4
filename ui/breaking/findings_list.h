#pragma once

#include "ui/breaking/cards.h"

namespace idemsim {

class Workspace;

// A card for each harm that the search reached.
class FindingsList : public CardStack {
 public:
  explicit FindingsList(Workspace& workspace);

 private:
  void refill();

  Workspace& workspace_;
};

}  // namespace idemsim
