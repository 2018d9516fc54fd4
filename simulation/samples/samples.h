#pragma once

// The latencies that a file holds: each one, or a curve through them.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/text.h"
#include "simulation/kernel/time.h"
#include "simulation/samples/sample_file.h"

namespace idemsim {

struct CurvePoint {
  Duration time;
  double share = 0;  // Of the requests, that took at most that long.
};

struct Samples {
  enum class Form : std::uint8_t { each, buckets, percentiles };

  Form form = Form::each;
  std::vector<Duration> sorted{};   // Of the form `each`.
  std::vector<CurvePoint> curve{};  // Of the others; rising.
  std::optional<double> count{};    // Of the requests behind the curve, if the file says.
  Text source{};                    // What was read, and as what.
  std::vector<Text> notes{};        // On what was left out, or may mislead.
};

// What the user says. Each part may be empty.
struct SampleChoice {
  std::string column{};
  std::string unit{};                // For numbers that have none of their own.
  std::vector<std::string> where{};  // Each COLUMN=VALUE. Values for one column are alternatives.
};

// Throws BadInput if the file holds no distribution, or could be read in two ways.
Samples readSamples(const SampleFile& file, const SampleChoice& choice = {},
                    const Control& control = {});

}  // namespace idemsim
