#pragma once

#include "ui/common/job.h"
#include "ui/export/exportable.h"

namespace idemsim {

// The window's export in progress.
class Exporter : public QObject {
  Q_OBJECT

 public:
  explicit Exporter(const Catalogue& catalogue);

  // Asks where, then starts.
  void ask(const Exportable& what, ExportFormat format, QWidget* parent);
  void start(const Exportable& what, ExportFormat format, const QString& path);
  Job& job() { return job_; }

  Events events = Events::left_out;
  // Asked when a report or a workbook is started.
  std::function<void(ReviewFacts&)> addKeptSweeps;

 Q_SIGNALS:
  void saved(const QString& path);
  void failed(const idemsim::Text& message);

 private:
  const Catalogue& catalogue_;
  QString folder_;
  Job job_;
};

// For the status bar: the export's progress and Cancel, then where it went or why it did not.
QWidget* exportStatus(Exporter& exporter);

}  // namespace idemsim
