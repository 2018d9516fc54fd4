#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QTabBar>

#include "ui/export/export_offer.h"
#include "ui/exporter/exporter.h"
#include "ui/lessons/learn_state.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// The workshop: where the learner is in the course, and that step's or exercise's page.
class LearnView final : public QWidget {
 public:
  LearnView(Workspace& workspace, LearnState& state, Exporter& exporter);

  ExportOffer exportOffer() const;

 private:
  QLayout* makeHeader();
  void addClickerKeys();
  void showHeader();
  void showPage();
  QWidget* makePage();
  void showProgress();

  Workspace& workspace_;
  LearnState& state_;
  Exporter& exporter_;
  QComboBox* chapters_;
  QTabBar* parts_;
  QComboBox* paths_;
  QVBoxLayout* page_;
};

}  // namespace idemsim
