#include "simulation/search/repair_candidates.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include "simulation/scenario/outline.h"
#include "simulation/scenario/validation.h"

namespace idemsim {
namespace {

constexpr std::size_t kPartnersPerChange = 2;

// What a changed design makes of some known ways.
struct Replay {
  auto rank() const { return std::pair(left, badness); }

  std::size_t left = 0;                // Those that end as badly as they did, or worse.
  std::size_t badness = 0;             // The sum of their outcomes' ranks.
  bool helps = false;                  // One of them ends better, or harms fewer effects.
  Outcome example = Outcome::correct;  // How the first ends.
};

struct Trial {
  auto rank() const { return std::tuple(!passes, burden, replay.example, isPair, replay.badness); }

  DesignChange change;
  Replay replay{};
  bool passes = false;  // The example ends better, and no single fault does worse than before.
  bool isPair = false;
  std::vector<Finding> open{};  // The single faults that still do the harm, or do a new one.
  std::size_t burden = 0;       // Those, and the known ways that are left.
};

class Screening {
 public:
  Screening(const SearchResult& before, Outcome harm, const Catalogue& catalogue, Jobs jobs,
            const Control& control)
      : before_(before),
        harm_(harm),
        known_(before.waysTo(harm)),
        catalogue_(catalogue),
        jobs_(jobs),
        control_(control.withoutProgress()) {}

  std::vector<DesignChange> candidates() const {
    const ChangeGroups groups = changesOf(before_.base, catalogue_);
    std::vector<std::optional<Trial>> singles(groups.size());
    forEachIndex(groups.size(), jobs_, control_,
                 [&](std::size_t i) { singles[i] = bestOf(groups[i]); });
    std::vector<Trial> trials;
    for (std::optional<Trial>& each : singles) {
      if (each) trials.push_back(std::move(*each));
    }
    std::vector<std::vector<Trial>> pairs(trials.size());
    forEachIndex(trials.size(), jobs_, control_,
                 [&](std::size_t i) { pairs[i] = pairsWith(trials[i], trials); });
    for (const std::vector<Trial>& some : pairs)
      trials.insert(trials.end(), some.begin(), some.end());
    std::ranges::stable_sort(trials, {}, &Trial::rank);
    // Pairs always leave less, and would crowd out the one change that most of them rest on.
    const auto single = std::ranges::find_if(trials, [](const Trial& each) {
      return each.passes && !each.isPair && !each.change.isAmount;
    });
    if (single != trials.end()) std::rotate(trials.begin(), single, single + 1);

    std::vector<DesignChange> changes;
    std::vector<Scenario> designs;  // A pair is also reached from its other half.
    for (const Trial& trial : trials) {
      if (!trial.passes) break;
      Scenario design = trial.change.appliedTo(before_.base, catalogue_);
      const Outline outline = outlineOf(design, catalogue_);
      design.values.set(settings::service::kSteps, namesOf(outline.service));
      design.values.set(settings::consumer::kSteps, namesOf(outline.consumer));
      std::ranges::sort(design.ownLayers);
      if (std::ranges::count(designs, design) > 0) continue;
      designs.push_back(std::move(design));
      changes.push_back(trial.change);
    }
    return changes;
  }

 private:
  // Sound data is worth a worse answer. One wrong answer in place of another mends nothing, and nor
  // does a missing effect in place of a repeated one.
  bool isMended(Outcome ends) const {
    return corruptsData(harm_) ? !corruptsData(ends) : !isHarm(ends);
  }

  // Nothing if the changed design cannot run, or if an intent that is left alone ends worse.
  std::optional<Replay> replay(const DesignChange& change, std::span<const Finding> further) const {
    try {
      const Scenario design = change.appliedTo(before_.base, catalogue_);
      if (!conflictsIn(design, catalogue_).empty()) return std::nullopt;
      const SearchSpace space(design, catalogue_, control_);
      Workbench bench;
      if (isHarm(space.attempt({}, bench).worst) &&
          std::ranges::none_of(before_.found,
                               [](const auto& each) { return each.disturbances.empty(); }))
        return std::nullopt;
      Replay result;
      for (const std::span<const Finding> ways : {known_, further}) {
        for (const Finding& way : ways) {
          const Attempt attempt =
              space.attempt(disturbancesOn(space, way, catalogue_).value(), bench);
          const Outcome ends = attempt.cutShort ? way.outcome : attempt.worst;
          if (&way == &known_.front()) result.example = ends;
          result.left += ends >= way.outcome ? 1 : 0;
          result.badness += indexOf(ends);
          result.helps |=
              ends < way.outcome || std::popcount(attempt.blames[way.outcome].effects.bits()) <
                                        std::ssize(way.way.effects);
        }
      }
      return result;
    } catch (const BadInput&) {
      return std::nullopt;
    } catch (const LimitPassed&) {
      return std::nullopt;
    }
  }

  std::optional<Trial> trialOf(const DesignChange& change) const {
    const std::optional<Replay> replayed = replay(change, {});
    if (!replayed || !replayed->helps || (change.isAmount && !isMended(replayed->example)))
      return std::nullopt;
    Trial trial{change, *replayed, isMended(replayed->example)};
    const SearchResult after = searchChanged(before_, change, catalogue_,
                                             {.faults = 1, .jobs = Jobs{1}, .control = control_});
    for (const Finding& way : after.ways) {
      const bool isEasier = isEasierThanBefore(way, before_, harm_);
      const bool isNew = corruptsData(way.outcome) && before_.finding(way.outcome) == nullptr;
      if (isEasier) trial.passes = false;
      if (isEasier || isNew || way.outcome == harm_) trial.open.push_back(way);
    }
    trial.burden = trial.open.size() + replayed->left;
    return trial;
  }

  std::optional<Trial> bestOf(const std::vector<DesignChange>& group) const {
    std::optional<Trial> best;
    for (const DesignChange& change : group) {
      std::optional<Trial> trial = trialOf(change);
      if (trial && (!best || trial->rank() < best->rank())) best = std::move(trial);
      if (best && best->passes && best->burden == 0 && !isHarm(best->replay.example)) break;
    }
    return best;
  }

  // With the changes that best close what the first leaves open. A pair must beat both its halves.
  std::vector<Trial> pairsWith(const Trial& first, const std::vector<Trial>& singles) const {
    if (first.change.isAmount || first.burden == 0) return {};
    std::vector<std::pair<Replay, DesignChange>> partners;
    for (const auto& group :
         changesOf(first.change.appliedTo(before_.base, catalogue_), catalogue_)) {
      std::optional<std::pair<Replay, DesignChange>> best;
      for (const DesignChange& second : group) {
        if (second.isAmount || burdenOf(second, singles) == 0) break;
        // It would only take the place of the first.
        if (bothOf(first.change, second).assignments == second.assignments) continue;
        const std::optional<Replay> replayed = replay(bothOf(first.change, second), first.open);
        if (!replayed || !isMended(replayed->example) || replayed->left >= first.burden) continue;
        if (!best || replayed->rank() < best->first.rank()) best = {*replayed, second};
      }
      if (best) partners.push_back(std::move(*best));
    }
    std::ranges::stable_sort(partners, {}, [](const auto& each) { return each.first.rank(); });
    std::vector<Trial> pairs;
    for (std::size_t i = 0; i < std::min(partners.size(), kPartnersPerChange); ++i) {
      const DesignChange& second = partners[i].second;
      std::optional<Trial> pair = trialOf(bothOf(first.change, second));
      if (!pair ||
          pair->burden >= std::min(burdenOf(first.change, singles), burdenOf(second, singles)))
        continue;
      pair->isPair = true;
      pairs.push_back(std::move(*pair));
    }
    return pairs;
  }

  // Of the change alone; without bound unless it passes.
  static std::size_t burdenOf(const DesignChange& change, const std::vector<Trial>& singles) {
    const std::string label = change.label.english();
    for (const Trial& single : singles) {
      if (single.passes && single.change.label.english() == label) return single.burden;
    }
    return SIZE_MAX;
  }

  const SearchResult& before_;
  Outcome harm_;
  std::span<const Finding> known_;
  const Catalogue& catalogue_;
  Jobs jobs_;
  Control control_;
};

}  // namespace

bool isEasierThanBefore(const Finding& way, const SearchResult& before, Outcome repaired) {
  std::vector<std::string> newlyHarmed = way.way.effects;
  for (const Finding& old : before.ways) {
    if (old.disturbances.size() > way.disturbances.size() ||
        classOfWait(old.wait()) > classOfWait(way.wait()))
      continue;
    if (way.outcome < repaired && old.outcome > way.outcome) return false;
    if (old.outcome != way.outcome) continue;
    for (const std::string& effect : old.way.effects) std::erase(newlyHarmed, effect);
    if (newlyHarmed.empty()) return false;
  }
  return true;
}

SearchResult searchChanged(const SearchResult& before, const DesignChange& change,
                           const Catalogue& catalogue, SearchOptions options) {
  options.kinds = before.kindsAsked;
  options.horizon = before.horizon;
  return searchDesign(change.appliedTo(before.given, catalogue), catalogue, options);
}

std::vector<DesignChange> repairCandidates(const SearchResult& before, Outcome harm,
                                           const Catalogue& catalogue, Jobs jobs,
                                           const Control& control) {
  return Screening(before, harm, catalogue, jobs, control).candidates();
}

}  // namespace idemsim
