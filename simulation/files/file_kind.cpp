#include "simulation/files/file_kind.h"

#include <algorithm>
#include <array>
#include <optional>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/toml_input.h"

namespace idemsim {
namespace {

constexpr std::string_view kSqliteSignature = "SQLite format 3";

bool isSqliteOf(std::string_view applicationId, std::string_view start) {
  constexpr std::size_t kApplicationIdAt = 68;
  return start.starts_with(kSqliteSignature) && start.size() > kApplicationIdAt &&
         start.substr(kApplicationIdAt).starts_with(applicationId);
}

std::optional<FileKind> kindOfToml(std::string_view text) {
  try {
    const toml::table root = parseToml(text, {});
    if (root.empty()) return std::nullopt;
    for (const TomlEntry& entry : entriesOf(root)) {
      if (entry.name == "step" || entry.name == "exercise") return FileKind::lesson;
      if (entry.name == "contents") return FileKind::course;
      if (entry.name == "ticket") return FileKind::answers;
    }
    return FileKind::scenario;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace

bool startsLikeOutput(std::string_view start) {
  constexpr auto kSignatures = std::to_array<std::string_view>(
      {"{", "<?xml", "<testsuite", "<svg", "<!DOCTYPE html", "%PDF", "\x89PNG", "PK\x03\x04",
       "sequenceDiagram", "\uFEFFrun_id,", "\uFEFFtable_name,column_name,", kSqliteSignature});
  return !isSqliteOf("IDEM", start) && !isSqliteOf("IDCL", start) &&
         std::ranges::any_of(kSignatures, [&](auto first) { return start.starts_with(first); });
}

FileKind fileKindOf(std::string_view bytes, const std::filesystem::path& name) {
  if (trimmed(bytes).empty() || startsLikeOutput(bytes)) return FileKind::output;
  if (isSqliteOf("IDEM", bytes)) return FileKind::history;
  if (isSqliteOf("IDCL", bytes)) return FileKind::classroom;
  if (const std::optional<FileKind> kind = kindOfToml(bytes)) return *kind;
  const std::string ending = canonicalName(utf8Of(name.extension()));
  if (ending == ".toml") return FileKind::scenario;
  if (ending == ".md") return FileKind::appendix;
  const bool hasDigit = bytes.find_first_of("0123456789") != std::string_view::npos;
  return hasDigit ? FileKind::samples : FileKind::output;
}

Text describeFileKind(FileKind kind) {
  switch (kind) {
    case FileKind::scenario: return Text::tr("a scenario");
    case FileKind::lesson: return Text::tr("a lesson");
    case FileKind::course: return Text::tr("a course");
    case FileKind::appendix: return Text::tr("Markdown text");
    case FileKind::answers: return Text::tr("answers to an exercise");
    case FileKind::samples: return Text::tr("data that idemsim did not export");
    case FileKind::history: return Text::tr("a history of runs");
    case FileKind::classroom: return Text::tr("a class's votes and answers");
    case FileKind::output: break;
  }
  return {};
}

}  // namespace idemsim
