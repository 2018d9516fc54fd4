#pragma once

namespace idemsim {

// How soon a rare harm is known closely, where algebra gives its share.
void measureOdds();
// How often the 95% intervals hold that share.
void measureCoverage();

}  // namespace idemsim
