#include "ui/player/fault_menu.h"

#include <set>

#include "simulation/scenario/settings.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

struct Target {
  PointId point;
  std::uint32_t nth;
};

std::vector<Target> targetsAt(const Episode& episode, const Event& event) {
  std::vector<Target> targets;
  const Event* each = &event;
  while (each != nullptr && each->as<event::Sent>() == nullptr &&
         each->as<event::StepStarted>() == nullptr)
    each = episode.causeOf(*each);
  if (each == nullptr) return targets;
  if (const auto* sent = each->as<event::Sent>()) {
    if (sent->reset) return targets;
    targets.push_back({sent->link, sent->nth});
    // An answer or a publish is a step as well as a message.
    each = episode.causeOf(*each);
  }
  if (const auto* step = each != nullptr ? each->as<event::StepStarted>() : nullptr)
    targets.push_back({step->point, step->nth});
  return targets;
}

// A little longer than each timeout, lease and TTL, since that is where behaviour changes.
std::set<Duration> tellingLengths(const Episode& episode) {
  std::set<Duration> lengths{10_ms, 100_ms, 2_s};
  for (const Duration timer : episode.legend->timers) {
    if (timer < 24_h * 365) lengths.insert(timer.scaled(1.2));
  }
  return lengths;
}

}  // namespace

QMenu* faultMenu(const Episode& episode, const Event& event,
                 const std::function<void(const Fields&)>& add, QWidget* parent) {
  const std::vector<Target> targets = targetsAt(episode, event);
  if (targets.empty()) return nullptr;
  auto* menu = new QMenu(parent);
  menu->setObjectName("faults");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const Target& target : targets) {
    const PointSpec& point = episode.point(target.point);
    for (const FaultKind kind : enumeratorsThrough<FaultKind::slow>()) {
      if (!canStrike(kind, point.kind)) continue;
      const auto offer = [&](QMenu& within, Duration length) {
        Fields fault;
        fault.set(settings::fault::kKind, kind);
        fault.set(settings::fault::kPoint, std::string(point.name));
        if (event.intent != IntentId{1})
          fault.set(settings::fault::kIntent, static_cast<std::int64_t>(event.intent));
        if (target.nth != 1) fault.set(settings::fault::kNth, target.nth);
        if (!length.isZero()) fault.set(settings::fault::kFor, length);
        within.addAction(shown(faultName(kind, point, length)).replace("&", "&&"), menu,
                         [add, fault] { add(fault); });
      };
      if (!takesTime(kind)) {
        offer(*menu, {});
        continue;
      }
      QMenu* lengths = menu->addMenu(shown(settings::fault::kKind.choices[indexOf(kind)].label));
      if (kind == FaultKind::duplicate) offer(*lengths, {});
      for (const Duration length : tellingLengths(episode)) offer(*lengths, length);
    }
    menu->addSeparator();
  }
  return menu;
}

}  // namespace idemsim
