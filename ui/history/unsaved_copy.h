#pragma once

// Unsaved work as it lies on the disk.

#include <QDir>
#include <QJsonObject>
#include <QLockFile>
#include <memory>
#include <optional>
#include <vector>

#include "ui/workspace/document.h"

namespace idemsim {

QDir unsavedFolder();

// Whether the work is just as it was restored after a crash.
enum class Restored : std::uint8_t { no, yes };

// Throws WriteFailed.
void writeUnsavedCopy(const QString& path, const Document& document, Restored restored,
                      const Catalogue& catalogue);

// A copy whose lock has no living owner, so a crash left it. Only `document` reads it as a
// scenario, since that may be what crashed.
class OrphanedCopy {
 public:
  struct Draft {
    QString title;
    QString path;  // Empty if it was never saved.
    std::string text;
  };

  static std::optional<OrphanedCopy> newest();

  // The user's own first, then the example in front of it. Only those with changes; never none.
  std::vector<Draft> drafts() const;
  Restored restored() const;
  QDateTime written() const { return file_.lastModified(); }
  // Throws BadInput.
  Document document(const Catalogue& catalogue) const;
  void remove() const;

 private:
  QFileInfo file_;
  std::shared_ptr<QLockFile> lock_;  // Held, so that no other window offers it too.
  QJsonObject snapshot_;
};

}  // namespace idemsim
