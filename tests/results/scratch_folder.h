#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace idemsim::test {

class ScratchFolder {
 public:
  std::filesystem::path operator/(std::string_view name) const { return path() / name; }
  std::filesystem::path path() const { return folder_.path().toStdString(); }

  // Hidden ones too, so that a temporary file left behind shows.
  std::string listing() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path())) {
      names.insert(entry.path().filename().string());
    }
    std::string all;
    for (const std::string& name : names) all += (all.empty() ? "" : " ") + name;
    return all;
  }

 private:
  QTemporaryDir folder_;
};

inline std::string bytesIn(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace idemsim::test
