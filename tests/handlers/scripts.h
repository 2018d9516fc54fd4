#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "simulation/scenario/scenario.h"

namespace idemsim::test {

// A scenario whose service is `function handle(req)`, on line 1, with this body from line 2 on.
Scenario handlerOf(std::string_view body, std::string_view toml = "",
                   const std::vector<std::string>& assignments = {});

// What reading and running it comes to: "correct", "mistake: ..." or "stopped: ...".
std::string endOfHandler(std::string_view body, std::string_view toml = "",
                         const std::vector<std::string>& assignments = {});

}  // namespace idemsim::test
