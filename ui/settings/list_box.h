#pragma once

#include "ui/settings/section_box.h"

namespace idemsim {

// The faults, the incidents or the scripted intents: a line for each, which opens to its fields.
class ListBox final : public QWidget {
 public:
  ListBox(Workspace& workspace, OpenFolds& folds, ListKind list, QWidget* parent = nullptr);

  void refresh();

 private:
  struct Entry {
    std::string key;
    QToolButton* fold;
    QLabel* summary;
    QLabel* problem;
    QWidget* body;
    std::vector<SettingField*> fields{};
  };

  void addEntry();
  void makeEntry(std::size_t index);
  void refreshEntry(Entry& entry, std::size_t index);

  Workspace& workspace_;
  OpenFolds& folds_;
  ListKind list_;
  const Section& section_;
  QToolButton* add_;
  QVBoxLayout* lines_;
  QLabel* rest_;
  std::vector<Entry> entries_;
};

}  // namespace idemsim
