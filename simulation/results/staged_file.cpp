#include "simulation/results/staged_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <random>

namespace idemsim {
namespace {

namespace fs = std::filesystem;

// Unlike `canonical`, this also follows a link whose target does not exist yet.
fs::path followLinks(const fs::path& named) {
  constexpr int kMostLinks = 40;
  fs::path path = named;
  std::error_code error;
  for (int followed = 0; fs::is_symlink(path, error); ++followed) {
    if (followed == kMostLinks) {
      throw WriteFailed(named, std::make_error_code(std::errc::too_many_symbolic_link_levels));
    }
    path = path.parent_path() / fs::read_symlink(path, error);
    if (error) throw WriteFailed(named, error);
  }
  return path;
}

// A rename would replace a device, or a read-only file, without complaint.
void requireReplaceable(const fs::path& path, fs::file_status status) {
  if (!fs::exists(status)) return;
  if (!fs::is_regular_file(status)) throw WriteFailed(path, Text::tr("it is not a regular file"));
  if (!OpenFile(std::fopen(path.string().c_str(), "ab"))) {
    throw WriteFailed(path, lastSystemError());
  }
}

}  // namespace

WriteFailed::WriteFailed(const fs::path& path, const Text& reason)
    : WriteFailed(Text::tr("%1 cannot be written: %2.").arg(path.string()).arg(reason)) {}

WriteFailed::WriteFailed(const fs::path& path, std::error_code reason)
    : WriteFailed(path, Text::verbatim(reason.message())) {}

std::error_code lastSystemError() { return {errno, std::generic_category()}; }

StagedFile::StagedFile(fs::path target)
    : named_(std::move(target)), resolved_(followLinks(named_)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(named_, ignored);
  requireReplaceable(named_, status);
  std::random_device random;
  temporary_ = resolved_.parent_path() / fmt::format(".idemsim-{:08x}{:08x}", random(), random());
  file_.reset(std::fopen(temporary_.string().c_str(), "wbx"));
  if (!file_) throw WriteFailed(named_, lastSystemError());
  // Some file systems have no permissions to keep.
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

StagedFile::~StagedFile() {
  file_.reset();
  std::error_code ignored;
  if (!committed_) fs::remove(temporary_, ignored);
}

void StagedFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    throw WriteFailed(named_, lastSystemError());
  }
}

void StagedFile::close() {
  if (file_ && std::fclose(file_.release()) != 0) throw WriteFailed(named_, lastSystemError());
}

void StagedFile::commit() {
  close();
  std::error_code error;
  fs::rename(temporary_, resolved_, error);
  if (error) throw WriteFailed(named_, error);
  committed_ = true;
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
  StagedFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace idemsim
