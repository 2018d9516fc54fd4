#include "simulation/workshop/marking.h"

#include <algorithm>

#include "simulation/kernel/parallel.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/settings.h"
#include "simulation/workshop/answer_label.h"
#include "simulation/workshop/code_judge.h"
#include "simulation/workshop/diagnosis.h"

namespace idemsim {
namespace {

const TableSpec kMarksTable{
    "marks",
    "One row for each file that was handed in, or for each attendee's answer to an exercise.",
    {{"exercise", ColumnType::text, "The exercise's name."},
     {"file", ColumnType::text, "The file, relative to the folder that was marked."},
     {"variant", ColumnType::text, "Which of the exercise's variants it is for, if it has any."},
     {"result", ColumnType::text, "passed, failed, or error if the file could not be judged."},
     {"cases_passed", ColumnType::integer, "Cases or tickets that it got right."},
     {"cases", ColumnType::integer, "Cases or tickets that it was judged on."},
     {"detail", ColumnType::text, "The goals that it missed, or its error."},
     {"author", ColumnType::text, "Whose answer it is, if it says."}}};

std::vector<Mark> unjudgedMarks(const std::filesystem::path& folder) {
  const auto refuse = [&](const Text& message) {
    return BadInput({{message, "", utf8Of(folder)}});
  };
  std::vector<Mark> marks;
  std::error_code error;
  using Walk = std::filesystem::recursive_directory_iterator;
  for (Walk walk(folder, error); !error && walk != Walk(); walk.increment(error)) {
    const std::string name = utf8Of(walk->path().filename());
    std::error_code unknown;
    if (name.starts_with('.') || name == "__MACOSX") {
      walk.disable_recursion_pending();
    } else if (!walk->is_directory(unknown)) {
      marks.push_back({utf8Of(walk->path().lexically_relative(folder).generic_u8string())});
    }
    if (marks.size() > kMostFilesMarked)
      throw refuse(Text::tr("Expected at most %1 files.").arg(groupedDigits(kMostFilesMarked)));
  }
  if (error) throw refuse(Text::tr("The folder cannot be read: %1.").arg(error.message()));
  if (marks.empty()) throw refuse(Text::tr("This folder holds no files to mark."));
  std::ranges::sort(marks, {}, &Mark::file);
  return marks;
}

void judgeFile(Mark& mark, const std::filesystem::path& path, const Exercise& exercise,
               const Catalogue& catalogue, const Control& control) {
  std::error_code unknown;
  // Reading a pipe would wait for ever.
  if (!std::filesystem::is_regular_file(path, unknown))
    throw BadInput(Text::tr("This is not an ordinary file."));
  const std::string text = readTextFile(path);
  mark.author = labelOf(text).author;
  requireAnswerTo(mark.exercise, text);
  judgeText(mark, text, exercise, catalogue, control, filesBeside(path));
}

}  // namespace

void judgeText(Mark& mark, const std::string& text, const Exercise& exercise,
               const Catalogue& catalogue, const Control& control, const CodeFiles& files) {
  if (exercise.kind == ExerciseKind::diagnose) {
    const std::vector<Diagnosis> answers = readDiagnoses(text, mark.file, exercise, catalogue);
    mark.judgement = judgeDiagnoses(exercise, answers, catalogue, control);
    return;
  }
  const bool isScript =
      exercise.kind == ExerciseKind::code && !canonicalName(mark.file).ends_with(".toml");
  const Scenario attempt = isScript ? withScript(exercise, {mark.file, text})
                                    : parseScenario(text, mark.file, catalogue, files).scenario;
  mark.variant = variantOf(exercise, attempt, catalogue).id;
  mark.judgement = judgeAttempt(exercise, attempt, catalogue, control);
}

const Term& describe(MarkResult result) {
  static const std::vector<Term> kTerms{{"passed", Text::tr("Passed")},
                                        {"failed", Text::tr("Not passed")},
                                        {"error", Text::tr("Cannot be judged")}};
  return kTerms[indexOf(result)];
}

MarkResult Mark::result() const {
  if (!error.empty()) return MarkResult::error;
  return judgement.passed() ? MarkResult::passed : MarkResult::failed;
}

Text Mark::detail(LessonLanguage language) const {
  std::vector<Text> parts{error};
  for (std::size_t i = 0; i < judgement.cases.size(); ++i) {
    const JudgedCase& each = judgement.cases[i];
    if (each.passed()) continue;
    const Text label =
        each.name(language).empty() ? Text::verbatim(std::to_string(i + 1)) : each.name(language);
    parts.push_back(judgement.cases.size() == 1
                        ? sentences(each.misses)
                        : Text::tr("[%1] %2").arg(label).arg(sentences(each.misses)));
  }
  std::ranges::copy(judgement.notes, std::back_inserter(parts));
  return sentences(parts);
}

Exercise withSeeds(Exercise exercise, std::int64_t first, std::int64_t runs) {
  exercise.seeds.clear();
  for (std::int64_t run = 0; run < runs; ++run) exercise.seeds.push_back(first + run);
  return exercise;
}

std::vector<Mark> markFolder(const std::string& name, const Exercise& exercise,
                             const std::filesystem::path& folder, const Catalogue& catalogue,
                             const Control& control) {
  std::vector<Mark> marks = unjudgedMarks(folder);
  forEachIndex(marks.size(), Jobs::all, control, [&](std::size_t i) {
    marks[i].exercise = name;
    try {
      judgeFile(marks[i], folder / pathFromUtf8(marks[i].file), exercise, catalogue,
                control.withoutProgress());
    } catch (const BadInput& bad) {
      Problem problem = bad.problems().front();
      problem.file = problem.line > 0 ? marks[i].file : "";
      marks[i].error = problem.located();
    }
  });
  return marks;
}

TableSource markTables(const Exercise& judgedBy, std::vector<Mark> marks) {
  auto produce = [marks = std::move(marks)](const RowOut& out, const Control&) {
    const auto orNull = [](const std::string& text) { return text.empty() ? Cell() : Cell(text); };
    for (const Mark& mark : marks) {
      const auto count = [&](std::size_t cases) {
        return mark.error.empty() ? Cell(static_cast<std::int64_t>(cases)) : Cell();
      };
      out(kMarksTable,
          {mark.exercise, orNull(mark.file), orNull(mark.variant),
           std::string(describe(mark.result()).name), count(mark.judgement.casesPassed()),
           count(mark.judgement.cases.size()),
           orNull(mark.detail(LessonLanguage::english).english()), orNull(mark.author)});
    }
  };
  Scenario scenario = judgedBy.variants.front().start;
  if (!judgedBy.seeds.empty()) scenario.values.set(settings::kSeed, judgedBy.seeds.front());
  return {"marks", scenario, {&kMarksTable}, std::move(produce)};
}

}  // namespace idemsim
