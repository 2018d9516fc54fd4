#include "simulation/plan/defence.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/kernel/require.h"

namespace idemsim {

Task Defence::handle(const Context& /*run*/) const {
  throw BrokenRule("A layer that wraps a handler has no `handle`.");
}

Task Defence::afterRefusal(const Context& /*run*/) const { co_return Answer::rejected; }

StoreId storeOf(KeyStore store) {
  if (store == KeyStore::cache) return StoreId::cache;
  return store == KeyStore::database ? StoreId::database : StoreId::memory;
}

bool DefenceSetup::hasLayer(std::string_view kind) const {
  return std::ranges::any_of(catalogue.activeLayers(scenario), [&](LayerId each) {
    return catalogue.defence(each).kind().name == kind;
  });
}

PointId DefenceSetup::step(const PointSpec& wanted) const {
  const std::vector<PointSpec>& steps = spec.kind().steps;
  const auto found = std::ranges::find(steps, wanted.name, &PointSpec::name);
  if (found == steps.end())
    throw BrokenRule(
        fmt::format(R"(The step "{}" is not among those of "{}".)", wanted.name, spec.name));
  return static_cast<PointId>(static_cast<std::ptrdiff_t>(firstStep) + (found - steps.begin()));
}

IdKind DefenceSetup::idKind(std::string_view name) const {
  require(!name.empty(), "A kind of id needs a name.");
  const auto found = std::ranges::find(legend.idKinds, name);
  if (found != legend.idKinds.end()) return static_cast<IdKind>(found - legend.idKinds.begin());
  require(legend.idKinds.size() < Id::kMostKinds, "A plan can hold 32 kinds of id at most.");
  return legend.idKinds.add(std::string(name));
}

}  // namespace idemsim
