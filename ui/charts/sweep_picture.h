#pragma once

#include <memory>
#include <string>

#include "simulation/sweep/recommendation.h"
#include "ui/common/picture.h"

namespace idemsim {

inline constexpr int kSweepMargin = 12;

QSize sweepPictureSize();

// The charts alone. `mapped` is as in SweepLook. The catalogue must outlive the picture.
Picture sweepPicture(std::shared_ptr<const Tuning> tuning, const Catalogue& catalogue,
                     std::string mapped = {});

}  // namespace idemsim
