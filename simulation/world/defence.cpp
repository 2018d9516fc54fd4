#include "simulation/world/defence.h"

#include <algorithm>

namespace idemsim {

Task Stage::handle(const Context& run) const { co_return co_await run.next(); }

Task Defence::afterRefusal(const Context& /*run*/) const { co_return Answer::rejected; }

bool DefenceSetup::isActive(std::string_view name) const {
  return std::ranges::any_of(catalogue.activeLayers(scenario),
                             [&](LayerId each) { return catalogue.defence(each).name == name; });
}

GuardRulings askGuards(const std::vector<const Defence*>& guards, const Request& request,
                       const Grant& grant, Transaction& transaction) {
  GuardRulings rulings;
  for (const Defence* guard : guards) {
    if (const std::optional<Ruling> ruling = guard->guard(request, grant, transaction))
      rulings.add(*guard, *ruling);
    if (rulings.refusedBy() != nullptr) break;
  }
  return rulings;
}

}  // namespace idemsim
