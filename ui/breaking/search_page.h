#pragma once

#include <QBoxLayout>
#include <QLabel>

#include "ui/export/export_offer.h"

namespace idemsim {

class Exporter;
class SearchState;
class Workspace;

// Searches the scenario's design whenever it is shown and the design has changed.
class SearchPage : public QWidget {
 public:
  SearchPage(Workspace& workspace, SearchState& state, Exporter& exporter);

  ExportOffer exportOffer() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QHBoxLayout* controls();
  void askWhereToSave();
  void followScenario();
  void refresh();

  Workspace& workspace_;
  SearchState& state_;
  Exporter& exporter_;
  QLabel* design_;
  QLabel* coverage_;
  QWidget* lists_;
  QWidget* save_ = nullptr;
};

}  // namespace idemsim
