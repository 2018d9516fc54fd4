#include "ui/classroom/answer_form.h"

#include <fmt/format.h>

#include "simulation/kernel/problem.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/writer.h"
#include "simulation/workshop/diagnosis.h"
#include "simulation/workshop/judge.h"
#include "ui/workspace/form_edit.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostEdits = 200;
constexpr std::size_t kMostEntries = 10;
constexpr std::size_t kLongestValue = 300;

// The starting point as edits change it, and the controls by which it can be changed next.
class OpenForm {
 public:
  OpenForm(const Exercise& exercise, const WebJson& form, const Catalogue& catalogue)
      : exercise_(exercise),
        start_(variantOfForm(exercise, form).start),
        catalogue_(catalogue.of(start_)),
        scenario_(grafted(exercise, start_, start_, catalogue)) {
    const WebJson edits = form.value("edits", WebJson::array());
    if (edits.size() > kMostEdits) throw BadInput(Text::tr("Too many edits. Start again."));
    for (const WebJson& edit : edits)
      apply(edit.at("key").get<std::string>(), edit.at("value").get<std::string>());
  }

  std::string text() const { return writeScenario(scenario_, catalogue_); }

  WebJson fields() const {
    WebJson all = WebJson::array();
    for (const Part& part : parts()) {
      all.push_back(
          part.role == "field"
              ? fieldOf(part.key)
              : WebJson{{"key", part.key}, {"type", part.role}, {"label", shown(part.label)}});
      all.back()["isNested"] = part.isNested;
    }
    return all;
  }

 private:
  struct Part {
    std::string key;
    std::string_view role = "field";  // Or "heading", "add" or "remove", as the page knows them.
    Text label{};
    bool isNested = false;
    std::function<void(Scenario&)> action{};
  };

  void apply(const std::string& key, const std::string& typed) {
    const std::vector<Part> offered = parts();
    const auto part = std::ranges::find(offered, key, &Part::key);
    if (part == offered.end() || part->role == "heading")
      throw BadInput(Text::tr("The exercise does not offer this setting."));
    if (typed.size() > kLongestValue) throw BadInput(Text::tr("This is too long."));
    part->action ? part->action(scenario_) : applyFormEdit(scenario_, catalogue_, key, typed);
  }

  std::vector<Part> parts() const {
    std::vector<Part> all;
    for (const std::string& key : exercise_.editable) {
      const Section* section = catalogue_.section(key);
      section != nullptr ? addSection(all, *section) : all.push_back({key});
    }
    if (exercise_.kind != ExerciseKind::breaking) return all;
    for (const SettingSpec* setting : {&settings::intent::kClicks, &settings::intent::kReloads})
      all.push_back({entryKey(*setting, 0)});
    for (const ListKind list : {ListKind::fault, ListKind::incident}) addEntries(all, list);
    return all;
  }

  void addSection(std::vector<Part>& all, const Section& section) const {
    const std::string name(section.name);
    all.push_back(section.optional ? Part{name + ".enabled"}
                                   : Part{name, "heading", section.label});
    if (section.optional && !scenario_.isOn(name)) return;
    for (const SettingSpec* setting : section.settings)
      all.push_back({.key = std::string(setting->key), .isNested = true});
  }

  void addEntries(std::vector<Part>& all, ListKind list) const {
    const Section& section = catalogue_.section(list);
    const std::vector<Fields>& entries = scenario_.lists[list];
    for (std::size_t i = 0; i < entries.size(); ++i) {
      all.push_back({fmt::format("{}.{}", section.name, i + 1), "remove",
                     Text::tr("%1 #%2").arg(section.label).arg(i + 1), false,
                     [list, i](Scenario& changed) {
                       changed.lists[list].erase(changed.lists[list].begin() +
                                                 static_cast<std::ptrdiff_t>(i));
                     }});
      for (const SettingSpec* setting : section.settings) {
        if (setting != &settings::fault::kIntent && isShownInForm(*setting, entries[i]))
          all.push_back({.key = entryKey(*setting, i), .isNested = true});
      }
    }
    if (entries.size() >= kMostEntries) return;
    all.push_back({std::string(section.name), "add",
                   list == ListKind::fault ? Text::tr("Add a fault") : Text::tr("Add an incident"),
                   false, [&section](Scenario& changed) { addListEntry(changed, section); }});
  }

  bool isInUse(const PointSpec& point) const {
    std::string part = point.name.substr(0, point.name.find('.'));
    static const std::set<std::string> kOfBroker{"publish", "publish_ack", "delivery",
                                                 "ack",     "consumer",    "outbox"};
    if (kOfBroker.contains(part) || point.name.ends_with(".publish"))
      part = settings::broker::kPart;
    if (part == kChargeEffect) part = settings::payment::kPart;
    const Section* section = catalogue_.section(part);
    return section == nullptr || !section->optional || scenario_.isOn(part);
  }

  WebJson choicesOf(const SettingSpec& setting) const {
    WebJson all = WebJson::array();
    const auto add = [&](std::string_view name, const Text& label) {
      all.push_back({{"value", name}, {"label", shown(label)}});
    };
    if (&setting == &settings::fault::kPoint) {
      for (const PointSpec& point : pointsOf(scenario_, catalogue_))
        if (isInUse(point))
          add(point.name, shown(point.label) == qString(point.name)
                              ? point.label
                              : Text::tr("%1 (%2)").arg(point.label).arg(point.name));
    } else if (setting.type == ValueType::name) {
      for (const EffectSpec& effect : catalogue_.effects()) add(effect.name, effect.label);
    } else {
      for (const Choice& choice : setting.choices) add(choice.name, choice.label);
    }
    return all;
  }

  WebJson fieldOf(const std::string& key) const {
    const SettingAddress address = resolveKey(catalogue_, key);
    const bool isPartOfMore =
        address.section->list || std::ranges::count(exercise_.editable, key) == 0;
    if (address.setting == nullptr) {
      return {{"key", key},
              {"type", "flag"},
              {"label", shown(address.section->label)},
              {"help", shown(address.section->help)},
              {"value", scenario_.isOn(address.section->name) ? "true" : "false"}};
    }
    const SettingSpec& setting = *address.setting;
    const WebJson choices = choicesOf(setting);
    const bool lacksEntry =
        address.section->list && scenario_.lists[*address.section->list].empty();
    std::string_view type = choices.empty() ? "text" : "choice";
    if (setting.type == ValueType::flag) type = "flag";
    if (setting.type == ValueType::choices) type = "choices";
    return {{"key", key},
            {"type", type},
            {"label", shown(isPartOfMore ? setting.label : describeKey(catalogue_, key))},
            {"help", shown(setting.help)},
            {"choices", choices},
            {"value", lacksEntry ? "" : typedValue(scenario_, catalogue_, key)}};
  }

  const Exercise& exercise_;
  const Scenario& start_;
  const Catalogue& catalogue_;
  Scenario scenario_;
};

std::string diagnosesOf(const Exercise& exercise, const WebJson& form) {
  std::vector<Diagnosis> answers(exercise.tickets.size());
  const WebJson tickets = form.value("tickets", WebJson::array());
  for (std::size_t i = 0; i < std::min(answers.size(), tickets.size()); ++i) {
    const std::string cause = tickets.at(i).value("cause", "");
    const std::string order = tickets.at(i).value("order", "");
    if (std::ranges::count(exercise.causes, cause, &Alteration::id) > 0) answers[i].cause = cause;
    if (!order.empty()) answers[i].orderExists = order == "true";
  }
  return writeDiagnoses(answers);
}

}  // namespace

const Variant& variantOfForm(const Exercise& exercise, const WebJson& form) {
  const auto found = std::ranges::find(exercise.variants, form.value("variant", ""), &Variant::id);
  return found != exercise.variants.end() ? *found : exercise.variants.front();
}

WebJson fieldsJson(const Exercise& exercise, const WebJson& form, const Catalogue& catalogue) {
  if (exercise.kind == ExerciseKind::code || exercise.kind == ExerciseKind::diagnose)
    return WebJson::array();
  return OpenForm(exercise, form, catalogue).fields();
}

std::string answerTextOf(const Exercise& exercise, const WebJson& form,
                         const Catalogue& catalogue) {
  if (exercise.kind == ExerciseKind::code) return form.at("script").get<std::string>();
  if (exercise.kind == ExerciseKind::diagnose) return diagnosesOf(exercise, form);
  return OpenForm(exercise, form, catalogue).text();
}

}  // namespace idemsim
