#include "ui/explore/compare_pane.h"

#include <ranges>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/changes.h"
#include "simulation/story/differences.h"
#include "simulation/story/narration.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/timeline/episode_picture.h"

namespace idemsim {
namespace {

QString changesInWords(const RunRecord& before, const RunRecord& after) {
  constexpr std::size_t kMostListed = 6;
  const std::vector<SettingChange> changes =
      changesBetween(before.scenario, after.scenario, *after.catalogue);
  if (changes.empty()) return Ui::tr("Nothing has been changed yet.");
  QStringList listed;
  for (const SettingChange& change : changes | std::views::take(kMostListed))
    listed << shown(change.describe());
  if (changes.size() > kMostListed)
    listed << Ui::tr("and %1 more").arg(changes.size() - kMostListed);
  return listed.join("  ·  ");
}

QString partingInWords(const Episode& before, const Episode& after) {
  if (before.summary.id != after.summary.id) {
    return Ui::tr("These are different intents: %1 before, and %2 after.")
        .arg(indexOf(before.summary.id))
        .arg(indexOf(after.summary.id));
  }
  const std::optional<EventIndex> parting = firstDifference(before, after);
  if (!parting)
    return Ui::tr("Intent %1 goes the same way in both.").arg(indexOf(after.summary.id));
  const auto tell = [&](const Episode& episode) {
    if (*parting > episode.lastIndex()) return Ui::tr("nothing more happens.");
    return sinceFirstClick(episode.summary, episode[*parting].at) + ", " +
           shown(narrate(episode, episode[*parting]));
  };
  return Ui::tr("First difference. Before: %1 After: %2").arg(tell(before), tell(after));
}

// The intents of one effect and doneness in each run; none where the run has no such effect.
struct EffectCounts {
  std::string name;
  Text label;
  std::array<std::optional<std::int64_t>, 2> counts{};
};

// Those that went wrong in either run. An effect is the same in both if its name is.
std::vector<EffectCounts> harmedEffects(const std::array<const RunRecord*, 2>& runs) {
  std::vector<EffectCounts> lines;
  for (std::size_t side = 0; side < runs.size(); ++side) {
    const Legend& legend = *runs[side]->legend;
    for (const EffectId id : legend.effectsInOrder) {
      for (const Doneness doneness : {Doneness::duplicated, Doneness::missing}) {
        const std::string name =
            legend.effects[id].name + '.' + std::string(describe(doneness).name);
        auto line = std::ranges::find(lines, name, &EffectCounts::name);
        if (line == lines.end()) line = lines.insert(line, {name, {}});
        line->label =
            Text::tr("%1: %2").arg(legend.effects[id].label).arg(describe(doneness).label);
        line->counts[side] = runs[side]->metrics.effect(id, doneness).count;
      }
    }
  }
  std::erase_if(lines, [](const EffectCounts& line) {
    return line.counts[0].value_or(0) + line.counts[1].value_or(0) == 0;
  });
  return lines;
}

}  // namespace

ComparePane::ComparePane(QWidget* parent)
    : QWidget(parent),
      changes_(plainLabel()),
      parting_(plainLabel()),
      outcomes_(new QGridLayout),
      timeline_(new TimelineView) {
  changes_->setObjectName("changes");
  changes_->setFont(scaledFont(font(), 1, QFont::Bold));
  parting_->setObjectName("parting");
  timeline_->setObjectName("compared");
  outcomes_->setVerticalSpacing(0);
  outcomes_->setHorizontalSpacing(14);
  QVBoxLayout* words = column();
  words->setSpacing(2);
  words->addWidget(changes_);
  words->addWidget(parting_);
  QHBoxLayout* top = row();
  top->setContentsMargins(8, 4, 8, 4);
  top->addLayout(words, 1);
  top->addLayout(outcomes_);
  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addLayout(top);
  parts->addWidget(timeline_, 1);
}

void ComparePane::compare(const Workspace::Viewed& before, const Workspace::Viewed& after) {
  changes_->setText(changesInWords(*before.record, *after.record));
  parting_->setText(partingInWords(*before.episode, *after.episode));
  listOutcomes(before.record->metrics, after.record->metrics);
  listEffects(*before.record, *after.record);
  timeline_->setScene(comparisonScene(before.episode, after.episode));
}

void ComparePane::listOutcomes(const Metrics& before, const Metrics& after) {
  clearLayout(*outcomes_);
  outcomes_->addWidget(headingLabel(Ui::tr("Before")), 0, 1, Qt::AlignRight);
  outcomes_->addWidget(headingLabel(Ui::tr("After")), 0, 2, Qt::AlignRight);
  int line = 0;
  for (const Outcome outcome : kOutcomes) {
    if (before.outcomes[outcome].count + after.outcomes[outcome].count == 0) continue;
    QLabel* name = headingLabel(shown(describe(outcome).label));
    setInk(*name, theme().of(outcome));
    outcomes_->addWidget(name, ++line, 0);
    for (const int place : {1, 2}) {
      const Metrics* run = place == 1 ? &before : &after;
      auto* count = new QLabel(qString(groupedDigits(run->outcomes[outcome].count)));
      count->setObjectName(qString(describe(outcome).name) + (place == 1 ? ":before" : ":after"));
      outcomes_->addWidget(count, line, place, Qt::AlignRight);
    }
  }
}

void ComparePane::listEffects(const RunRecord& before, const RunRecord& after) {
  constexpr std::size_t kMostListed = 4;
  if (!before.legend->tellsEffectsApart() && !after.legend->tellsEffectsApart()) return;
  const std::vector<EffectCounts> effects = harmedEffects({&before, &after});
  auto line = static_cast<int>(kOutcomes.size());
  for (const EffectCounts& effect : effects | std::views::take(kMostListed)) {
    ++line;
    outcomes_->addWidget(headingLabel(shown(effect.label)), line, 0);
    for (const int place : {1, 2}) {
      const std::optional<std::int64_t> intents = place == 1 ? effect.counts[0] : effect.counts[1];
      auto* count = new QLabel(intents ? qString(groupedDigits(*intents)) : "–");
      count->setObjectName(qString(effect.name) + (place == 1 ? ":before" : ":after"));
      outcomes_->addWidget(count, line, place, Qt::AlignRight);
    }
  }
  if (effects.size() > kMostListed)
    outcomes_->addWidget(headingLabel(Ui::tr("and %1 more").arg(effects.size() - kMostListed)),
                         line + 1, 0);
}

}  // namespace idemsim
