#pragma once

#include <boost/container/small_vector.hpp>

#include "simulation/handlers/code_run.h"
#include "simulation/world/act_steps.h"

namespace idemsim {

// Something that a write checks or does within its one statement.
struct WriteCondition {
  // In the order that they are checked within one table of options.
  enum class Kind : std::uint8_t { row, fence, unique, if_unpaid, if_version, if_newer };

  Kind kind = Kind::unique;
  Key key{};
  std::int64_t number = 0;  // Of a fence or a version.
  std::int64_t place = 0;   // Of its table in a list of them, from 1.
};

std::string_view nameOf(WriteCondition::Kind kind);

struct WriteOptions {
  boost::container::small_vector<WriteCondition, 2> conditions;
  bool withOutbox = false;
};

// Each refuses what is not an option of that effect.
WriteOptions writeOptionsOf(CodeRun& run, EffectId effect, const Datum& options);
IdempotencyKey providerKeyOf(CodeRun& run, EffectId effect, const Datum& options);

}  // namespace idemsim
