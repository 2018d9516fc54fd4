#pragma once

#include <QString>
#include <memory>

#include "simulation/scenario/reader.h"

namespace idemsim {

// A scenario being edited, and where it came from.
struct Document {
  // From disk, or from the built-in files under ":/idemsim/". Throws BadInput.
  static Document read(const QString& path, const Catalogue& catalogue);
  static Document untitled(const Scenario& scenario);

  bool isModified() const { return scenario != saved; }
  // As it would be saved: the file's own text, with only the changed lines rewritten.
  std::string text(const Catalogue& catalogue) const;
  QString title() const;

  Scenario scenario;
  Scenario saved;
  std::string savedText;
  QString path;  // Empty for a preset or an example.
  // While an example is shown, the document to go back to.
  std::shared_ptr<const Document> shelved;
};

// "shop/orders-mine.toml" for "shop/orders.toml" and "mine"; "mine.toml" for no path.
QString pathBeside(const QString& path, const QString& tag);

}  // namespace idemsim
