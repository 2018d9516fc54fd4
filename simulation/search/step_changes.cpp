#include "simulation/search/step_changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "simulation/scenario/outline.h"
#include "simulation/scenario/settings.h"

namespace idemsim {
namespace {

class StepChanger {
 public:
  StepChanger(const Scenario& design, const Catalogue& whole)
      : design_(design), whole_(whole), outline_(outlineOf(design, whole)) {}

  ChangeGroups changes() && {
    if (!isCode(outline_.service)) addOutbox();
    for (const ListedSteps* steps : {&outline_.service, &outline_.consumer}) {
      if (isCode(*steps)) continue;
      addGuards(*steps);
      addTransactions(*steps);
      addMoves(*steps);
    }
    return std::move(groups_);
  }

 private:
  // The assignment that gives `handler` these steps.
  std::string listing(const ListedSteps& handler, const ListedSteps& steps) const {
    const SettingSpec& list =
        &handler == &outline_.service ? settings::service::kSteps : settings::consumer::kSteps;
    return fmt::format("{}=[{}]", list.key, fmt::join(namesOf(steps), ","));
  }

  bool isRow(const ListedStep& step) const {
    return step.kind == StepKind::effect && !whole_.effects()[step.effect].isOutside(design_);
  }

  static bool isCharge(const ListedStep& step) {
    return step.kind == StepKind::effect && step.effect == EffectId::charge;
  }

  // Search does not know that goods follow payment and news follows the fact. So nothing is moved
  // before the charge, and only a row before a row.
  bool mayPrecede(const ListedStep& moved, const ListedStep& passed) const {
    if (moved.kind == StepKind::commit) return false;
    if (passed.kind == StepKind::commit) return isRow(moved);
    if (moved.wraps() || isCharge(moved)) return true;
    return !isCharge(passed) && (isRow(moved) || !isRow(passed));
  }

  void addOutbox() {
    ListedSteps steps = outline_.service;
    if (std::erase_if(steps, [](const auto& each) { return each.kind == StepKind::publish; }) == 0)
      return;
    const auto lastRow =
        std::find_if(steps.rbegin(), steps.rend(), [&](const auto& each) { return isRow(each); });
    if (lastRow == steps.rend()) return;
    // The message commits with that row, so it would announce a charge that may yet be refused.
    const std::size_t charge = placeOf(steps, kChargeEffect);
    if (std::any_of(steps.rbegin(), lastRow, isCharge) &&
        (!hasStep(steps, StepKind::transaction) || placeOf(steps, kCommitStep) < charge))
      return;
    steps.insert(lastRow.base(), {StepKind::outbox, kOutboxStep});
    groups_.push_back(
        {{Text::tr("Use an outbox in place of “publish”"), {listing(outline_.service, steps)}}});
  }

  // Whether a layer of this kind guards the effect, or would if it were switched on.
  bool hasGuard(std::string_view kind, std::string_view effect) const {
    return std::ranges::any_of(whole_.layers(), [&](LayerId layer) {
      const DefenceSpec& spec = whole_.defence(layer);
      return spec.kind().name == kind && spec.place({design_, spec}).guards == effect;
    });
  }

  void addGuards(const ListedSteps& steps) {
    for (const ListedStep& step : steps) {
      const std::string_view kind = isRow(step) ? "unique_index" : "provider_key";
      if (step.kind != StepKind::effect || !whole_.layer(kind) || hasGuard(kind, step.name))
        continue;
      Text label = Text::tr("Add a provider key on “%1”");
      std::string_view suffix = "key";
      if (isRow(step)) {
        const bool isInbox = &steps == &outline_.consumer;
        label = isInbox ? Text::tr("Add an inbox: a unique index on “%1”")
                        : Text::tr("Add a unique index on “%1”");
        suffix = isInbox ? "inbox" : "index";
      }
      const std::string name = fmt::format("{:.24}_{}", step.name, suffix);
      if (whole_.layer(name)) continue;
      groups_.push_back({{label.arg(step.name),
                          {fmt::format("layer.{}.kind={}", name, kind),
                           fmt::format("layer.{}.on={}", name, step.name)}}});
    }
  }

  // Around the whole handler; and with each layer's keys as rows that commit with its writes.
  void addTransactions(const ListedSteps& handler) {
    if (std::ranges::none_of(handler, [&](const auto& each) { return isRow(each); })) return;
    ListedSteps steps = handler;
    const bool hadOne = std::erase_if(steps, [](const auto& each) {
                          return each.kind == StepKind::transaction;
                        }) > 0;
    steps.insert(steps.begin(), {StepKind::transaction, kTransactionStep});
    if (!hadOne) {
      groups_.push_back(
          {{&handler == &outline_.service ? Text::tr("Run the service in one transaction")
                                          : Text::tr("Run the consumer in one transaction"),
            {listing(handler, steps)}}});
    }
    for (const ListedStep& step : handler) {
      if (step.kind != StepKind::layer || steps == handler) continue;
      const DefenceSpec& layer = whole_.defence(step.layer);
      const std::string store = fmt::format("{}.store", layer.table());
      if (layer.exclusive || whole_.setting(store) == nullptr ||
          outline_.placements[step.layer]->store == StoreId::database)
        continue;
      groups_.push_back(
          {{Text::tr("Keep %1 in the database, in one transaction with the write").arg(layer.noun),
            {store + "=database", listing(handler, steps)}}});
    }
  }

  // A wrapper moves only among wrappers, and an act among acts: elsewhere it would do another job.
  void addMoves(const ListedSteps& handler) {
    for (auto moved = handler.begin(); moved != handler.end(); ++moved) {
      std::vector<DesignChange> group;
      for (auto passed = moved; passed != handler.begin() && moved->kind != StepKind::work;) {
        if ((--passed)->wraps() != moved->wraps()) break;
        if (passed->kind == StepKind::work) continue;
        if (!mayPrecede(*moved, *passed)) break;
        ListedSteps steps = handler;
        const auto from = steps.begin() + (moved - handler.begin());
        std::rotate(steps.begin() + (passed - handler.begin()), from, from + 1);
        group.push_back({Text::tr("Move “%1” before “%2”").arg(moved->name).arg(passed->name),
                         {listing(handler, steps)}});
      }
      if (!group.empty()) groups_.push_back(std::move(group));
    }
  }

  const Scenario& design_;
  const Catalogue& whole_;
  Outline outline_;
  ChangeGroups groups_;
};

}  // namespace

ChangeGroups stepChangesOf(const Scenario& design, const Catalogue& whole) {
  return StepChanger(design, whole).changes();
}

}  // namespace idemsim
