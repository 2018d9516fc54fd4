#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace idemsim {

class CellTable;
class ColumnTree;
class QuerySession;
class Workspace;

// SQL on the current results.
class DataView : public QWidget {
 public:
  DataView(Workspace& workspace, QuerySession& session, QWidget* parent = nullptr);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* makeControls();
  void showAnswer();
  void showStatus();

  Workspace& workspace_;
  QuerySession& session_;
  QPlainTextEdit* editor_;
  QLabel* status_;
  CellTable* table_;
  ColumnTree* columns_;
};

}  // namespace idemsim
