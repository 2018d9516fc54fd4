#pragma once

// A path's own conversions to and from std::string use the system's code page, which on Windows
// loses Chinese names. All text here is UTF-8, so it crosses over by these two alone.

#include <filesystem>
#include <string>
#include <string_view>

namespace idemsim {

inline std::string utf8Of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

inline std::filesystem::path pathFromUtf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace idemsim
