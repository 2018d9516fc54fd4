#pragma once

#include "ui/common/job.h"
#include "ui/export/exportable.h"

namespace idemsim {

class Workspace;

// The window's export in progress: `workspace.state<Exporter>()`.
class Exporter : public QObject {
  Q_OBJECT

 public:
  explicit Exporter(Workspace& workspace);

  // Asks where, then starts.
  void ask(const Exportable& what, ExportFormat format, QWidget* parent);
  void start(const Exportable& what, ExportFormat format, const QString& path);
  Job& job() { return job_; }

  Events events = Events::left_out;

 Q_SIGNALS:
  void saved(const QString& path);
  void failed(const idemsim::Text& message);

 private:
  const Catalogue& catalogue_;
  QString folder_;
  Job job_;
};

// For the status bar: the export's progress and Cancel, then where it went or why it did not.
QWidget* exportStatus(Workspace& workspace);

}  // namespace idemsim
