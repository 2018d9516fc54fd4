#pragma once

#include "app/command_line.h"
#include "ui/export/exportable.h"

namespace idemsim {

// A command's `--out`, which may be given more than once.
class Outputs {
 public:
  Outputs() = default;
  Outputs(ExportKinds kinds, std::vector<std::string> paths)
      : kinds_(std::move(kinds)), paths_(std::move(paths)) {}

  // `kinds` are those that the command's Exportable will have.
  void addTo(Command& command, ExportKinds kinds);

  // Before the work starts: throws BadInput for an unknown ending, and WriteFailed for a file that
  // could not be written.
  void check() const;
  bool wants(ExportKind kind) const;
  void write(const Exportable& what) const;

 private:
  ExportFormat formatFor(const std::string& path) const;

  ExportKinds kinds_;
  std::vector<std::string> paths_;
};

}  // namespace idemsim
