#include "simulation/story/telling.h"

#include <algorithm>

namespace idemsim {

void Telling::say(const Text& sentence, const Event* deciding) {
  const auto english = [](const Text& each) { return each.english(); };
  if (std::ranges::count(sentences_, sentence.english(), english) == 0)
    sentences_.push_back(sentence);
  if (deciding != nullptr) told_.push_back(deciding_ = deciding);
}

void Telling::say(const Reason& reason, const Event* deciding) {
  told_.insert(told_.end(), reason.tells.begin(), reason.tells.end());
  say(reason.text, deciding);
}

Text Telling::text() const { return sentences(sentences_); }

bool Telling::hasTold(const Event* event) const { return std::ranges::count(told_, event) > 0; }

}  // namespace idemsim
