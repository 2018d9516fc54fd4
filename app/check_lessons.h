#pragma once

#include <filesystem>
#include <functional>

#include "app/junit.h"

namespace idemsim {

// Checks a course's folder, or one of its files. False if the path is neither.
bool checkLessons(const std::filesystem::path& path, const std::function<void(CheckedCase)>& add);

}  // namespace idemsim
