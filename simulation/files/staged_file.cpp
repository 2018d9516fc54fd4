#include "simulation/files/staged_file.h"

#include <fmt/format.h>

#include <random>

#include "simulation/kernel/paths.h"
#include "simulation/scenario/files.h"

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
  if (!openFile(path, "ab")) throw WriteFailed(path, lastSystemError());
}

// Nothing if there is no such file.
std::optional<std::string> startOfFile(const fs::path& path, std::size_t mostBytes) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return std::nullopt;
  const OpenFile file = openFile(path, "rb");
  if (!file) throw WriteFailed(path, lastSystemError());
  std::string bytes(mostBytes, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) throw WriteFailed(path, lastSystemError());
  return bytes;
}

}  // namespace

WriteFailed::WriteFailed(const fs::path& path, const Text& reason)
    : WriteFailed(Text::tr("%1 cannot be written: %2.").arg(utf8Of(path)).arg(reason)) {}

WriteFailed::WriteFailed(const fs::path& path, std::error_code reason)
    : WriteFailed(path, Text::verbatim(reason.message())) {}

InputInTheWay::InputInTheWay(const fs::path& path, const Text& whatItHolds)
    : WriteFailed(Text::tr("%1 was not replaced, since it holds %2. Write somewhere else, or move "
                           "it away.")
                      .arg(utf8Of(path))
                      .arg(whatItHolds)) {}

ChangedOutside::ChangedOutside(const fs::path& path)
    : WriteFailed(
          Text::tr("%1 was not replaced, since it has changed on the disk after it was read.")
              .arg(utf8Of(path))) {}

bool changedSince(const fs::path& path, const AsRead& asRead) {
  const std::optional<std::string> now = startOfFile(path, asRead.bytes.size() + 1);
  return now && *now != asRead.bytes;
}

StagedFile::StagedFile(fs::path target, FileKind kind, std::optional<AsRead> asRead)
    : named_(std::move(target)),
      resolved_(followLinks(named_)),
      kind_(kind),
      asRead_(std::move(asRead)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(named_, ignored);
  requireReplaceable(named_, status);
  requireNothingLost();
  std::random_device random;
  temporary_ = resolved_.parent_path() / fmt::format(".idemsim-{:08x}{:08x}", random(), random());
  file_ = openFile(temporary_, "wbx");
  if (!file_) throw WriteFailed(named_, lastSystemError());
  // Some file systems have no permissions to keep.
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

StagedFile::~StagedFile() {
  file_.reset();
  std::error_code ignored;
  if (!committed_) fs::remove(temporary_, ignored);
}

void StagedFile::requireNothingLost() const {
  if (asRead_ && changedSince(named_, *asRead_)) throw ChangedOutside(named_);
  const std::optional<std::string> start = startOfFile(named_, kSignatureBytes);
  if (!start || startsLikeOutput(*start)) return;
  const FileKind held = fileKindOf(startOfFile(named_, kLargestScenario).value_or(""), resolved_);
  if (held != FileKind::output && held != kind_)
    throw InputInTheWay(named_, describeFileKind(held));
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
  std::error_code error = syncToDisk(temporary_);
  if (error) throw WriteFailed(named_, error);
  requireNothingLost();
  fs::rename(temporary_, resolved_, error);
  if (error) throw WriteFailed(named_, error);
  committed_ = true;
  error = syncToDisk(resolved_.parent_path() / ".");
  // A drop box takes files, but cannot be opened.
  if (error && error != std::errc::permission_denied) throw WriteFailed(named_, error);
}

void writeFileAtomically(const fs::path& path, std::string_view bytes,
                         std::optional<AsRead> asRead) {
  StagedFile file(path, fileKindOf(bytes, followLinks(path)), std::move(asRead));
  file.write(bytes);
  file.commit();
}

}  // namespace idemsim
