#pragma once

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

  // `key` is as for `--set`: "lock.ttl", "lock.enabled", "fault.2.for".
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
  QWidget* makeEditor(const Catalogue& catalogue);
  QWidget* makeFlag();
  QWidget* makeChoice(const std::vector<Choice>& choices);
  QWidget* makeChoices();
  QWidget* makeLine();
  QWidget* makeNotes();
  QWidget* makeSlider();
  void submit(const std::string& typed);

  std::string key_;
  SettingAddress address_;
  Apply apply_;
  QLabel* label_;
  QLabel* problem_;
  std::vector<std::function<void(const Value&)>> displays_;
  std::optional<Value> shown_;
};

}  // namespace idemsim
