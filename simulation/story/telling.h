#pragma once

#include <vector>

#include "simulation/story/reason.h"
#include "simulation/trace/episode.h"

namespace idemsim {

// A story while it is being told: its sentences, and the events that they account for.
class Telling {
 public:
  explicit Telling(const Episode& episode) : episode_(episode) {}

  const Episode& episode() const { return episode_; }

  // No sentence is said twice. `deciding` counts as told, and replaces any earlier one.
  void say(const Text& sentence, const Event* deciding = nullptr);
  void say(const Reason& reason, const Event* deciding = nullptr);
  void sayFirst(const Text& sentence) { sentences_.insert(sentences_.begin(), sentence); }
  std::size_t sentenceCount() const { return sentences_.size(); }
  Text text() const;

  void countAsTold(const Event* event) { told_.push_back(event); }
  bool hasTold(const Event* event) const;

  // The event that settled the outcome; null until one is named.
  const Event* deciding() const { return deciding_; }
  void decideAt(const Event* event) { deciding_ = event; }

 private:
  const Episode& episode_;
  std::vector<Text> sentences_;
  std::vector<const Event*> told_;
  const Event* deciding_ = nullptr;
};

}  // namespace idemsim
