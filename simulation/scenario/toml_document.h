#pragma once

// Edits valid TOML in place, leaving every other byte as it is. toml++ cannot: it drops comments.
// Keys are dotted and canonical, with a number for an entry of a list: "fault.2.for".

#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/toml_outline.h"

namespace idemsim {

class TomlDocument {
 public:
  explicit TomlDocument(std::string text);

  const std::string& text() const { return text_; }
  // The header or the assignment with exactly this key, or null.
  const TomlItem* find(std::string_view key) const;
  // Whether the key, or any below it, is written.
  bool mentions(std::string_view key) const;

  // `table` is the key's top table, which gets a header after `previousTable` if it needs one.
  void set(const std::string& key, std::string_view value, const std::string& table,
           std::string_view previousTable);
  // Removes the key and all below it. Their comments stay.
  void remove(std::string_view key);
  void addTable(std::string_view text, std::string_view previousTable);

 private:
  void replace(TextSpan span, std::string_view with);
  void addLine(std::size_t afterItem, const std::string& lines);
  void addTo(const TomlItem* container, const std::string& key, std::string_view value);
  void removeItem(const TomlItem& item);
  std::size_t lastOfTable(std::size_t item) const;

  std::string text_;
  std::string newline_;
  TomlOutline outline_;
};

}  // namespace idemsim
