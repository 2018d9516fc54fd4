#pragma once

// What a design is aimed at, and whether the evidence shows that it gets there.

#include <vector>

#include "simulation/odds/statistics.h"
#include "simulation/scenario/metric_table.h"

namespace idemsim {

// So far out, the digits would say more of the model's assumptions than of any system.
inline constexpr double kNegligibleShare = 1e-12;

// From best to worst.
enum class GoalVerdict : std::uint8_t { met, undecided, missed };
const Term& describe(GoalVerdict verdict);

// Met if the whole interval is within the goal, and missed if none of it is.
GoalVerdict verdictOn(const Goal& goal, const Interval& interval);

enum class HarmTo : std::uint8_t { nothing, data, callers };
HarmTo whatItHarms(std::string_view metric);
inline bool measuresHarm(std::string_view metric) { return whatItHarms(metric) != HarmTo::nothing; }

// The scenario's `[goals]`. Without them its `[expect]`; but one that expects harm describes a
// broken run, so only its limits on harm are kept, and the harm that it expects is to be rare.
std::vector<Goal> goalsOf(const Scenario& scenario, const Catalogue& catalogue);
// To start from, for a scenario that has none.
std::vector<Goal> sensibleGoals(const Scenario& scenario, const Catalogue& catalogue);

// One of `shares.*` and `effect_shares.*`.
bool isShareOfIntents(std::string_view metric);
// A goal on a count of outcomes or effects, as the same goal on their share. Any other is
// unchanged.
Goal asShare(const Goal& goal, const Scenario& scenario);

// What more it would take to decide a goal that this interval, from so many intents, leaves
// undecided. None if no number would do, as when exactly 0 is asked of what is left to chance.
std::optional<double> intentsToDecide(const Goal& goal, const Interval& interval, double intents);

// "Blocked (share) at most 0.1%"
Text describeGoal(const Goal& goal, const Catalogue& catalogue);
Text describeGoal(const Goal& goal, const MetricSpec& metric);
// "12 (9.1 to 15)", or "none seen (at most 0.3)".
Text describeInterval(MetricUnit unit, const Interval& interval);
// To three digits, for an extrapolation of which more would claim too much: "5,180".
std::string roughCount(double count);

}  // namespace idemsim
