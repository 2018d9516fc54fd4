#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace idemsim {

inline constexpr std::size_t kMebibyte = std::size_t{1024} * 1024;
inline constexpr std::size_t kLargestScenario = 4 * kMebibyte;

// The file's bytes. Throws BadInput if it cannot be read, is too large, or is not UTF-8.
std::string readTextFile(const std::filesystem::path& path,
                         std::size_t mostBytes = kLargestScenario);

// Whether the file of that name, with its links followed, is in the folder or below it.
bool isInside(const std::filesystem::path& folder, std::string_view name);

// The same checks, for text from elsewhere.
void requireText(std::string_view text, const std::string& fileName, std::size_t mostBytes);

}  // namespace idemsim
