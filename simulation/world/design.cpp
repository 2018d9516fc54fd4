#include "simulation/world/design.h"

#include <algorithm>

#include "simulation/world/business.h"

namespace idemsim {
namespace {

Guarded guardedAt(const Placement& placement, bool publishes) {
  if (placement.wraps == Site::service) return publishes ? Guarded::publish : Guarded::write;
  if (placement.inCharge) return Guarded::charge;
  return placement.wraps == Site::nowhere && !placement.inWrite ? Guarded::click : Guarded::write;
}

void listStages(const std::vector<const Stage*>& stages, std::size_t from, int depth,
                std::vector<CodeLine>& lines) {
  stages[from]->list(
      Listing(lines, depth, [&](int inner) { listStages(stages, from + 1, inner, lines); }));
}

}  // namespace

Design::Design(const Scenario& scenario, const Catalogue& catalogue)
    : active_(catalogue.activeLayers(scenario)),
      charges_(scenario.isOn(settings::payment::kPart)),
      guarded_(catalogue.layers().size()) {
  const bool publishes = scenario.isOn(settings::broker::kPart);
  for (const LayerId layer : active_) {
    const DefenceSpec& spec = catalogue.defence(layer);
    const Defence* defence = defences_.emplace_back(spec.make({scenario, catalogue, layer})).get();
    const Placement& placement = defence->placement();
    if (placement.onPage) onPage_.push_back(defence);
    if (placement.inCharge) inCharge_.push_back(defence);
    if (placement.inWrite) inWrite_.push_back(defence);
    if (spec.exclusive) locks_.insert(layer);
    guarded_[indexOf(layer)] = guardedAt(placement, publishes);
  }
  wrap(service_, Site::service);
  if (publishes) {
    service_.push_back(ownStages_.emplace_back(makePublishing()).get());
    wrap(consumer_, Site::consumer);
  }
  addBusiness(publishes ? consumer_ : service_, scenario);
}

void Design::wrap(std::vector<const Stage*>& handler, Site site) const {
  const std::ptrdiff_t first = std::ssize(handler);
  for (const auto& defence : defences_) {
    if (defence->placement().wraps != site) continue;
    handler.insert(defence->placement().outermost ? handler.begin() + first : handler.end(),
                   defence.get());
  }
}

void Design::addBusiness(std::vector<const Stage*>& handler, const Scenario& scenario) {
  if (scenario[settings::database::kCommit] == CommitTime::after_unlock) {
    const auto lock = std::ranges::find_if(handler, [&](const Stage* stage) {
      const auto* defence = dynamic_cast<const Defence*>(stage);
      return defence != nullptr && locks_.contains(defence->layer());
    });
    handler.insert(lock, ownStages_.emplace_back(makeLateCommit()).get());
  }
  wrap(handler, Site::business);
  handler.push_back(ownStages_.emplace_back(makeBusiness(*this, scenario)).get());
}

int Design::usualSteps(Role role, const Request& request) const {
  int steps = 1;
  for (const Stage* stage : handler(role)) steps += stage->usualSteps(request);
  return steps;
}

std::vector<LayerId> Design::layersInOrder() const {
  std::vector<LayerId> order;
  const auto add = [&](const Stage* stage) {
    const auto* defence = dynamic_cast<const Defence*>(stage);
    if (defence != nullptr && std::ranges::count(order, defence->layer()) == 0)
      order.push_back(defence->layer());
  };
  for (const Defence* defence : onPage_) {
    if (roleOf(defence->layer()).guarded == Guarded::click) add(defence);
  }
  std::ranges::for_each(service_, add);
  std::ranges::for_each(consumer_, add);
  std::ranges::for_each(inCharge_, add);
  std::ranges::for_each(inWrite_, add);
  return order;
}

std::vector<CodeLine> Design::listing() const {
  std::vector<CodeLine> lines;
  for (const Defence* defence : onPage_) defence->listOnPage(Listing(lines, 0));
  lines.push_back({0, "on request:", {}});
  listStages(service_, 0, 1, lines);
  lines.push_back({0, "send(answer)", PointId::service_answer});
  if (consumer_.empty()) return lines;
  lines.push_back({0, "on message:", {}});
  listStages(consumer_, 0, 1, lines);
  lines.push_back({0, "if answer in (SUCCESS, REJECTED): ack()", PointId::consumer_ack});
  return lines;
}

}  // namespace idemsim
