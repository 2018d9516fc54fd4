#pragma once

#include "ui/findings/cards.h"

namespace idemsim {

class SearchState;
class Workspace;

// A card for each harm that the search reached.
class FindingsList : public CardStack {
 public:
  FindingsList(Workspace& workspace, SearchState& state);

 private:
  void refill();

  Workspace& workspace_;
  SearchState& state_;
};

}  // namespace idemsim
