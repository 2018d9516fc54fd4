#include "simulation/kernel/version.h"

namespace idemsim {

std::string_view programVersion() { return IDEMSIM_VERSION; }

}  // namespace idemsim
