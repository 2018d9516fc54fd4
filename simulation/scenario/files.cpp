#include "simulation/scenario/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"

namespace idemsim {

std::string readTextFile(const std::filesystem::path& path, std::size_t mostBytes) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  // In pieces, because a pipe or a device has no size to ask for.
  std::array<char, 16384> piece{};
  while (file && text.size() <= mostBytes) {
    file.read(piece.data(), piece.size());
    text.append(piece.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file && !file.eof()) {
    const std::string reason = std::generic_category().message(errno);
    throw BadInput({{Text::tr("The file cannot be read: %1.").arg(reason), "", utf8Of(path)}});
  }
  requireText(text, utf8Of(path), mostBytes);
  return text;
}

bool isInside(const std::filesystem::path& folder, std::string_view name) {
  std::error_code error;
  const auto root = std::filesystem::canonical(folder.empty() ? "." : folder, error);
  if (error) return false;
  const auto file = std::filesystem::weakly_canonical(root / pathFromUtf8(name), error);
  return !error && std::ranges::mismatch(root, file).in1 == root.end();
}

void requireText(std::string_view text, const std::string& fileName, std::size_t mostBytes) {
  if (text.size() > mostBytes) {
    throw BadInput({{Text::tr("Expected a file of at most %1 MiB.").arg(mostBytes / kMebibyte), "",
                     fileName}});
  }
  if (!isUtf8(text) || text.find('\0') != std::string_view::npos) {
    throw BadInput({{Text::tr("This is not UTF-8 text. Save it again as UTF-8."), "", fileName}});
  }
}

}  // namespace idemsim
