#pragma once

// The sections of a design review, each under its own heading.

#include "ui/report/report.h"
#include "ui/report/review_facts.h"

namespace idemsim {

class ReviewSections {
 public:
  ReviewSections(Report& report, const ReviewFacts& facts, const Catalogue& catalogue)
      : report_(report),
        facts_(facts),
        catalogue_(catalogue.of(facts.scenario)),
        legend_(*facts.record->legend),
        metrics_(facts.record->metrics) {}

  // What was put in, and what it does not cover.
  void addHandlers();
  void addSettings();
  void addLimits();
  void addReproduction();

  // What one run showed.
  void addComparison();
  void addOutcomes();
  void addLayers();
  void addWorstTimeline();

  // What many runs showed.
  void addSweep();
  void addSearch();

 private:
  static constexpr int kFigureWidth = 940;

  void addTimeline(const std::shared_ptr<const Episode>& episode);
  void addEffects();
  void addGoals();
  void addCosts();
  void addRemovals();
  void addSweepTable();

  Report& report_;
  const ReviewFacts& facts_;
  const Catalogue& catalogue_;
  const Legend& legend_;
  const Metrics& metrics_;
};

// "Lost (2), Blocked (14)": the worst first.
QString harmsIn(const Metrics& metrics);
// "email: duplicated (2), ship: missing (1)", or nothing.
QString harmedEffectsIn(const Legend& legend, const Metrics& metrics);

}  // namespace idemsim
