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
  void addOdds();
  void addSweeps();
  void addSearch();
  void addRepairs();

 private:
  static constexpr int kFigureWidth = 940;

  void addTimeline(const std::shared_ptr<const Episode>& episode);
  void addEffects();
  void addCosts();
  void addRemovals();
  void addSweep(const std::shared_ptr<const Tuning>& tuning);
  void addSweepTable(const SweepResult& sweep);

  Report& report_;
  const ReviewFacts& facts_;
  const Catalogue& catalogue_;
  const Legend& legend_;
  const Metrics& metrics_;
};

}  // namespace idemsim
