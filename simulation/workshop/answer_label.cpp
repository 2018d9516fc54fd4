#include "simulation/workshop/answer_label.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

constexpr std::string_view kExerciseTag = "idemsim exercise:";
constexpr std::string_view kAuthorTag = "idemsim author:";

std::optional<std::string> taggedIn(std::string_view line, std::string_view tag) {
  if (!line.starts_with('#') && !line.starts_with("--")) return std::nullopt;
  line = trimmed(line.substr(line.starts_with('#') ? 1 : 2));
  if (!line.starts_with(tag)) return std::nullopt;
  return std::string(trimmed(line.substr(tag.size())));
}

// Or the rest of it would be taken for code.
std::string onOneLine(std::string words) {
  std::ranges::replace_if(
      words, [](unsigned char each) { return each < ' ' || each == 127; }, ' ');
  return words;
}

}  // namespace

std::string withoutLabel(std::string_view answer) {
  for (;;) {
    const std::string_view filled = answer.substr(0, answer.find_last_not_of(" \t\r\n") + 1);
    const std::size_t lastLine = filled.rfind('\n') + 1;
    const std::string_view line = filled.substr(lastLine);
    if (!taggedIn(line, kExerciseTag) && !taggedIn(line, kAuthorTag)) return std::string(answer);
    answer = answer.substr(0, lastLine);
  }
}

std::string withLabel(std::string_view answer, ExerciseKind kind, const AnswerLabel& label) {
  const std::string body = withoutLabel(answer);
  const std::string_view comment = kind == ExerciseKind::code ? "--" : "#";
  return fmt::format("{}{}{} {} {}\n{} {} {}\n", body, body.ends_with('\n') ? "" : "\n", comment,
                     kExerciseTag, onOneLine(label.exercise), comment, kAuthorTag,
                     onOneLine(label.author));
}

AnswerLabel labelOf(std::string_view answer) {
  AnswerLabel label;
  for (const std::string& line : split(answer, "\n")) {
    label.exercise = taggedIn(line, kExerciseTag).value_or(label.exercise);
    label.author = taggedIn(line, kAuthorTag).value_or(label.author);
  }
  return label;
}

void requireAnswerTo(const std::string& exercise, std::string_view answer) {
  const std::string stated = labelOf(answer).exercise;
  if (stated.empty() || canonicalName(stated) == canonicalName(exercise)) return;
  throw BadInput(
      Text::tr(R"(This is an answer to "%1", not to "%2".)").arg(excerpt(stated)).arg(exercise));
}

}  // namespace idemsim
