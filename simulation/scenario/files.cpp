#include "simulation/scenario/files.h"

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
