#include "simulation/scenario/handler_steps.h"

#include <algorithm>

namespace idemsim {
namespace {

using StepNames = std::vector<std::string>;

bool isAmong(const StepNames& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

// `taken` is some of `listed`, in order, with other steps among them.
StepNames interleaved(const StepNames& listed, const StepNames& taken) {
  StepNames all;
  auto next = listed.begin();
  for (const std::string& name : taken) {
    if (const auto found = std::find(next, listed.end(), name); found != listed.end()) {
      all.insert(all.end(), next, found);
      next = found + 1;
    }
    all.push_back(name);
  }
  all.insert(all.end(), next, listed.end());
  return all;
}

void unlist(Scenario& scenario, const settings::Names& list, std::string_view name) {
  StepNames names = scenario[list];
  if (std::erase(names, name) == 0) return;
  scenario.values.reset(list);
  if (!names.empty()) scenario.values.set(list, names);
}

}  // namespace

HandlerSteps::HandlerSteps(Scenario scenario, const Catalogue& catalogue,
                           const settings::Names& list)
    : scenario_(std::move(scenario)),
      catalogue_(&catalogue.of(scenario_)),
      list_(&list),
      listable_(listableSteps(scenario_, catalogue)),
      outline_(outlineOf(scenario_, catalogue)),
      names_(interleaved(scenario_[list], namesOf(taken()))) {}

const ListedStep* HandlerSteps::stepNamed(std::string_view name) const {
  const auto found = std::ranges::find(listable_, name, &ListedStep::name);
  return found == listable_.end() ? nullptr : &*found;
}

bool HandlerSteps::isWrite(std::string_view name) const {
  const std::optional<EffectId> effect = catalogue_->effect(name);
  return effect && !catalogue_->effects()[*effect].isOutside(scenario_);
}

StepRow HandlerSteps::rowOf(const ListedStep& step) const {
  StepRow row{.name = std::string(step.name), .wraps = step.wraps()};
  switch (step.kind) {
    case StepKind::layer: row.label = catalogue_->defence(step.layer).kind().label; break;
    case StepKind::effect: row.label = catalogue_->effects()[step.effect].label; break;
    case StepKind::transaction: row.label = Text::tr("Transaction"); break;
    case StepKind::commit: row.label = catalogue_->point(PointId::commit).label; break;
    case StepKind::work: row.label = Text::tr("Work"); break;
    case StepKind::outbox: row.label = Text::tr("Outbox"); break;
    default: row.label = catalogue_->point(PointId::service_publish).label;
  }
  if (step.kind != StepKind::layer && step.kind != StepKind::effect) return row;
  if (const Text word = catalogue_->nameGiven(scenario_, step.name); !word.empty())
    row.notes.push_back(word);
  std::vector<Text> guards;
  for (const LayerId layer : catalogue_->layers()) {
    const std::optional<Placement>& place = outline_.placements[layer];
    if (place && place->guards == step.name && place->wraps == Site::nowhere)
      guards.push_back(catalogue_->defence(layer).label);
  }
  if (!guards.empty()) row.notes.push_back(Text::tr("guard: %1").arg(commaList(guards)));
  return row;
}

std::vector<StepRow> HandlerSteps::rows() const {
  std::vector<StepRow> rows;
  auto next = taken().begin();
  int depth = 0;
  int outsideTransaction = 0;
  for (const std::string& name : names_) {
    const ListedStep* step = stepNamed(name);
    StepRow& row = rows.emplace_back(step != nullptr ? rowOf(*step) : StepRow{name});
    row.depth = depth;
    if (next != taken().end() && next->name == name) {
      if (name == kTransactionStep) outsideTransaction = depth;
      if (name == kCommitStep) depth = outsideTransaction;
      depth += row.wraps ? 1 : 0;
      ++next;
    } else if (step != nullptr && step->kind == StepKind::layer &&
               !outline_.placements[step->layer]) {
      row.state = StepRow::State::switched_off;
      row.notes.push_back(Text::tr("off"));
    } else {
      row.state = StepRow::State::refused;
    }
  }
  return rows;
}

bool HandlerSteps::canTake(const ListedStep& step) const {
  if (isCode(taken())) return false;
  if (step.kind == StepKind::work) return true;
  if (std::ranges::count(taken(), step) > 0) return false;
  if (step.kind == StepKind::publish || step.kind == StepKind::outbox) return isService();
  if (step.kind == StepKind::commit) return isAmong(names_, kTransactionStep);
  if (step.kind != StepKind::layer) return true;
  const DefenceSpec& spec = catalogue_->defence(step.layer);
  const Placement place = spec.place({scenario_, spec});
  return !place.onlyThere || isService() == (place.wraps == Site::service);
}

std::vector<StepRow> HandlerSteps::addable() const {
  std::vector<StepRow> rows;
  for (const ListedStep& step : listable_) {
    if (canTake(step)) rows.push_back(rowOf(step));
  }
  return rows;
}

// An act goes last, a transaction before the first write, its commit after the last, and a layer
// before the first act.
std::size_t HandlerSteps::placeFor(const ListedStep& step) const {
  if (step.kind == StepKind::commit ||
      (step.kind == StepKind::outbox && isAmong(names_, kCommitStep))) {
    const auto last = std::find_if(names_.rbegin(), names_.rend(), [&](const std::string& name) {
      return isWrite(name) || name == kOutboxStep;
    });
    return static_cast<std::size_t>(names_.rend() - last);
  }
  if (!step.wraps()) return names_.size();
  auto place = std::ranges::find_if(names_, [&](const std::string& name) { return isWrite(name); });
  if (step.kind == StepKind::layer || place == names_.end()) {
    place = std::ranges::find_if(names_, [&](const std::string& name) {
      const ListedStep* each = stepNamed(name);
      return each == nullptr || each->kind != StepKind::layer;
    });
  }
  return static_cast<std::size_t>(place - names_.begin());
}

Scenario HandlerSteps::listing(const StepNames& names) const {
  Scenario changed = asUsual();
  if (!names.empty()) changed.values.set(*list_, names);
  return changed;
}

Scenario HandlerSteps::with(std::string_view name) const {
  const ListedStep* step = stepNamed(name);
  if (step == nullptr || isCode(taken())) return scenario_;
  StepNames names = names_;
  StepNames added{std::string(name)};
  if (step->kind == StepKind::outbox &&
      std::ranges::none_of(names, [&](const std::string& each) { return isWrite(each); }))
    added.emplace(added.begin(), kWriteEffect);
  if (step->kind == StepKind::work || !isAmong(names, name)) {
    names.insert(names.begin() + static_cast<std::ptrdiff_t>(placeFor(*step)), added.begin(),
                 added.end());
  }
  if (step->kind == StepKind::outbox) std::erase(names, kPublishStep);

  Scenario changed = listing(names);
  for (const std::string& each : added) {
    if (!stepNamed(each)->isPerHandler())
      unlist(changed, isService() ? settings::consumer::kSteps : settings::service::kSteps, each);
  }
  if (step->kind == StepKind::layer)
    changed.switchPart(catalogue_->defence(step->layer).table(), true);
  if (name == kChargeEffect) changed.switchPart(settings::payment::kPart, true);
  if (step->kind == StepKind::publish || step->kind == StepKind::outbox || !isService())
    changed.switchPart(settings::broker::kPart, true);
  return changed;
}

Scenario HandlerSteps::without(std::size_t index) const {
  StepNames names = names_;
  names.erase(names.begin() + static_cast<std::ptrdiff_t>(index));
  if (names_[index] == kTransactionStep && !isAmong(names, kTransactionStep))
    std::erase(names, kCommitStep);
  Scenario changed = listing(names);
  const ListedStep* step = stepNamed(names_[index]);
  if (step == nullptr || isAmong(names, step->name)) return changed;
  const settings::Names& other =
      isService() ? settings::consumer::kSteps : settings::service::kSteps;
  if (step->kind == StepKind::transaction) {
    if (isAmong(names, kWriteEffect)) changed.values.reset(settings::database::kCommit);
  } else if (!isAmong(changed[other], step->name)) {
    if (step->kind == StepKind::layer)
      changed.switchPart(catalogue_->defence(step->layer).table(), false);
    if (step->name == kChargeEffect) changed.switchPart(settings::payment::kPart, false);
  }
  return changed;
}

Scenario HandlerSteps::moved(std::size_t from, std::size_t to) const {
  StepNames names = names_;
  names.erase(names.begin() + static_cast<std::ptrdiff_t>(from));
  names.insert(names.begin() + static_cast<std::ptrdiff_t>(to), names_[from]);
  return listing(names);
}

Scenario HandlerSteps::asUsual() const {
  Scenario changed = scenario_;
  changed.values.reset(*list_);
  return changed;
}

}  // namespace idemsim
