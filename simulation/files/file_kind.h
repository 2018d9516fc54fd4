#pragma once

// What a file holds, told from its bytes, so that no link or other spelling of its name hides it.

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "simulation/kernel/text.h"

namespace idemsim {

enum class FileKind : std::uint8_t {
  output,  // What a command can make again, or what cannot be an input, such as an empty file.
  scenario,
  lesson,
  course,
  appendix,
  answers,
  samples,  // Any other file with a digit in it, since latency samples have no fixed form.
  history,
  classroom
};

// Enough of a file's start to see that it is an output.
inline constexpr std::size_t kSignatureBytes = 128;

bool startsLikeOutput(std::string_view start);

// The name decides only where the bytes cannot: for Markdown, and TOML with a mistake in it.
FileKind fileKindOf(std::string_view bytes, const std::filesystem::path& name);

// "a scenario"
Text describeFileKind(FileKind kind);

}  // namespace idemsim
