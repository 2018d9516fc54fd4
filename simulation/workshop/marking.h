#pragma once

// A folder of learners' files, judged into one table.

#include <filesystem>
#include <string>
#include <vector>

#include "simulation/scenario/code_files.h"
#include "simulation/tables/table.h"
#include "simulation/workshop/judge.h"

namespace idemsim {

inline constexpr std::size_t kMostFilesMarked = 2'000;
inline constexpr std::int64_t kMostSeedsMarked = 1'000;
inline constexpr std::int64_t kHighestFirstSeed = 1'000'000'000;

enum class MarkResult : std::uint8_t { passed, failed, error };
const Term& describe(MarkResult result);

struct Mark {
  MarkResult result() const;
  // Why it did not pass, and any notes.
  Text detail(LessonLanguage language) const;

  std::string file;  // Relative to the folder.
  std::string variant{};
  Judgement judgement{};
  Text error{};  // Why the file could not be judged.
  std::string exercise{};
  std::string author{};
};

// Fills in the judgement of a mark's file, which holds this text. Throws BadInput.
void judgeText(Mark& mark, const std::string& text, const Exercise& exercise,
               const Catalogue& catalogue, const Control& control, const CodeFiles& files = {});

// The exercise, judged on `runs` seeds from `first` in place of its own.
Exercise withSeeds(Exercise exercise, std::int64_t first, std::int64_t runs);

// Every file under the folder but hidden ones, by name. One that cannot be judged is a mark with
// its error. Throws BadInput if the folder cannot be listed, is empty or holds too many.
std::vector<Mark> markFolder(const std::string& name, const Exercise& exercise,
                             const std::filesystem::path& folder, const Catalogue& catalogue,
                             const Control& control = {});

// The `marks` table. The `runs` table describes `judgedBy`.
TableSource markTables(const Exercise& judgedBy, std::vector<Mark> marks);

}  // namespace idemsim
