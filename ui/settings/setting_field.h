#pragma once

#include <QComboBox>
#include <QLabel>
#include <QWidget>
#include <functional>

#include "simulation/scenario/overrides.h"

namespace idemsim {

// One setting with its label, made from the settings table. Its editor's object name is its key.
class SettingField final : public QWidget {
 public:
  // Gets the value as `--set` would. If it throws BadInput, the message appears beside the field
  // and what was typed stays.
  using Apply = std::function<void(const std::string& key, const std::string& typed)>;
  enum class Naming : std::uint8_t { short_label, with_section };

  // `key` is as for `--set`: "lock.ttl", "lock.enabled", "fault.2.for". For a key of the user's
  // own part, `catalogue` is that of the scenario.
  SettingField(const Catalogue& catalogue, std::string key, Apply apply,
               Naming naming = Naming::short_label, QWidget* parent = nullptr);

  void showScenario(const Scenario& scenario);
  // Empty for none.
  void showProblem(const QString& message);
  const std::string& key() const { return key_; }
  const SettingSpec& setting() const {
    return address_.setting != nullptr ? *address_.setting : enabledSetting();
  }

 private:
  QWidget* makeEditor();
  QWidget* makeFlag();
  QComboBox* makeChoice(const std::vector<Choice>& choices);
  // The points or the effects of the catalogue.
  std::vector<Choice> partChoices() const;
  QWidget* makeChoices();
  QWidget* makeLine();
  QWidget* makeNotes();
  QWidget* makeSlider();
  void submit(const std::string& typed);

  const Catalogue* catalogue_;
  std::string key_;
  SettingAddress address_;
  Apply apply_;
  QLabel* label_;
  QLabel* problem_;
  QComboBox* parts_ = nullptr;  // Its choices follow the scenario's own effects and layers.
  std::vector<std::function<void(const Value&)>> displays_;
  std::optional<Value> shown_;
};

}  // namespace idemsim
