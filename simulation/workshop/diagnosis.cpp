#include "simulation/workshop/diagnosis.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/replay/replay.h"
#include "simulation/workshop/alteration.h"
#include "simulation/workshop/lesson_table.h"

namespace idemsim {
namespace {

std::string_view causeOfFirstStop(const Episode& episode) {
  for (const Event& event : episode.events) {
    const auto* judged = event.as<event::Judged>();
    if (judged == nullptr || !episode.isOwn(event)) continue;
    if (judged->verdict == Verdict::wrongful && judged->cause != nullptr)
      return judged->cause->name;
    if (judged->verdict == Verdict::caught)
      return episode.summary.outcome == Outcome::refused ? "not_allowed" : "duplicate";
  }
  return "none";
}

}  // namespace

std::vector<std::string> ticketCauses(const Catalogue& catalogue) {
  std::vector<std::string> names{"duplicate", "not_allowed", "none"};
  for (const LayerId layer : catalogue.layers()) {
    for (const Cause cause : catalogue.causes(layer)) {
      if (!cause->whenWrongful.empty() && std::ranges::find(names, cause->name) == names.end())
        names.emplace_back(cause->name);
    }
  }
  return names;
}

std::vector<Diagnosis> diagnoseTickets(const Exercise& exercise, const Catalogue& catalogue,
                                       const Control& control) {
  std::vector<Diagnosis> truths;
  for (std::size_t i = 1; i <= exercise.tickets.size(); ++i) {
    const Episode episode = replayIntent(exercise.variants.front().start, catalogue,
                                         static_cast<IntentId>(i), control.withoutProgress());
    truths.push_back({std::string(causeOfFirstStop(episode)), episode.summary.writes > 0});
  }
  return truths;
}

Judgement judgeDiagnoses(const Exercise& exercise, const std::vector<Diagnosis>& answers,
                         const Catalogue& catalogue, const Control& control) {
  Judgement judgement;
  for (const Diagnosis& truth : diagnoseTickets(exercise, catalogue, control)) {
    const std::size_t place = judgement.cases.size();
    const Diagnosis answer = place < answers.size() ? answers[place] : Diagnosis{};
    JudgedCase judged{.scenario = unlabelled(exercise.variants.front().start),
                      .intent = static_cast<IntentId>(place + 1)};
    if (answer.cause.empty() || !answer.orderExists) {
      judged.misses.push_back(Text::tr("Not answered."));
      judged.intent = IntentId::none;  // Its timeline holds the answer.
    } else {
      if (answer.cause != truth.cause) judged.misses.push_back(Text::tr("That is not the cause."));
      if (answer.orderExists != truth.orderExists)
        judged.misses.push_back(Text::tr("The database says otherwise."));
    }
    judgement.cases.push_back(std::move(judged));
  }
  return judgement;
}

std::string writeDiagnoses(const std::vector<Diagnosis>& answers) {
  std::string text = "format = 1\n";
  for (const Diagnosis& answer : answers) {
    text += "\n[[ticket]]\n";
    if (!answer.cause.empty()) text += fmt::format("cause = \"{}\"\n", answer.cause);
    if (answer.orderExists) text += fmt::format("order = {}\n", *answer.orderExists);
  }
  return text;
}

std::vector<Diagnosis> readDiagnoses(const std::string& text, const std::string& fileName,
                                     const Exercise& exercise, const Catalogue& catalogue) {
  const toml::table root = parseToml(text, fileName);
  const DiskFolder unused({});
  const LessonSource source{unused, catalogue, fileName};
  const LessonTable file(source, root);
  file.require({"ticket"});
  file.allowOnly({"format", "ticket"});
  std::vector<std::string> offered;
  for (const Alteration& cause : exercise.causes) offered.push_back(cause.id);
  std::vector<Diagnosis> answers;
  for (const LessonTable& table : file.tables("ticket")) {
    table.allowOnly({"cause", "order"});
    Diagnosis& answer = answers.emplace_back();
    if (table.has("cause")) answer.cause = offered[table.oneOf("cause", offered)];
    if (table.has("order")) answer.orderExists = table.oneOf("order", {"false", "true"}) == 1;
  }
  if (answers.size() > exercise.tickets.size())
    file.fail("ticket", Text::tr("Expected from 1 to %1 of these.").arg(exercise.tickets.size()));
  return answers;
}

}  // namespace idemsim
