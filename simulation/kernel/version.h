#pragma once

#include <string_view>

namespace idemsim {

std::string_view programVersion();

}  // namespace idemsim
