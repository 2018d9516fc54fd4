#pragma once

#include <QBoxLayout>

namespace idemsim {

class SearchState;

// Adds the fields that bound the next search: faults, runs, the longest wait and the kinds of
// fault.
void addSearchBounds(QHBoxLayout& line, SearchState& state);

}  // namespace idemsim
