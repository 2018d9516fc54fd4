#pragma once

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

namespace idemsim {

inline double secondsOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline void row(std::string_view what, const std::string& figure, std::string_view target = "") {
  fmt::print("{:<44}{:>18}   {}\n", what, figure, target);
  std::fflush(stdout);
}

}  // namespace idemsim
