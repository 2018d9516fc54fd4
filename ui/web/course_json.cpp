#include "ui/web/course_json.h"

#include "simulation/language/api.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/workshop/alteration.h"
#include "ui/handout/lesson_words.h"
#include "ui/web/episode_json.h"
#include "ui/web/step_json.h"

namespace idemsim {
namespace {

WebJson listedPage(const Course& course, const CoursePage& page) {
  const Chapter& chapter = course.chapters[page.chapter];
  WebJson entry{{"id", idOfPage(course, page)},
                {"chapter", chapterHeading(chapter)},
                {"phases", phasesOf(course, page).size()},
                {"paths", WebJson::array()}};
  if (page.kind == CoursePage::Kind::opening) {
    entry.update({{"kind", "opening"}, {"title", Ui::tr("Opening")}, {"chapter", ""}});
  } else if (page.kind == CoursePage::Kind::takeaway) {
    entry.update({{"kind", "takeaway"}, {"title", Ui::tr("Remember")}});
  } else if (chapter.lesson() != nullptr) {
    entry.update({{"kind", "step"}, {"title", stepHeading(chapter, page.part)}});
  } else {
    entry.update({{"kind", "exercise"}, {"title", said(chapter.title)}});
  }
  for (const CoursePath& path : course.paths) {
    if (std::ranges::binary_search(pagesOf(course, &path), page)) entry["paths"].push_back(path.id);
  }
  return entry;
}

WebJson labelsJson(const auto& parts) {
  WebJson all = WebJson::array();
  for (const auto& part : parts) all.push_back({{"value", part.id}, {"label", said(part.label)}});
  return all;
}

WebJson apiJson() {
  WebJson all = WebJson::array();
  for (const ApiEntry& entry : handlerApi()) {
    if (!entry.isOfLua && !entry.isQuiet && !entry.isTable)
      all.push_back({{"name", entry.signature()}, {"help", shown(entry.help)}});
  }
  return all;
}

WebJson exerciseJson(const Exercise& exercise, const Catalogue& catalogue) {
  static const EnumArray<ExerciseKind::code, std::string> kKinds{
      {"diagnose", "design", "break", "code"}};
  const Scenario start = unlabelled(exercise.variants.front().start);
  WebJson made{{"kind", kKinds[exercise.kind]},
               {"task", proseJson(exercise.task)},
               {"hintCount", exercise.hints.size()},
               {"variants", labelsJson(exercise.variants)},
               {"causes", labelsJson(exercise.causes)},
               {"tickets", WebJson::array()},
               {"java", codeJson(changeBetween(exercise.java, exercise.java))}};
  for (const Variant& each : exercise.variants)
    made["systems"][each.id] = systemJson(unlabelled(each.start), catalogue);
  for (const JudgedCase& each : casesOf(exercise)) made["cases"].push_back(caseWords(each));
  for (const SupportTicket& ticket : exercise.tickets)
    made["tickets"].push_back(proseJson(ticket.text));
  if (exercise.kind == ExerciseKind::code)
    made.update({{"script", start[keysOf(exercise.handler).code]}, {"api", apiJson()}});
  return made;
}

}  // namespace

std::vector<Phase> phasesOf(const Course& course, const CoursePage& page) {
  const LessonStep* step = stepAt(course, page);
  if (step == nullptr) return {Phase::predict};
  if (!step->hasChange()) return {Phase::predict, Phase::revealed};
  return {Phase::predict, Phase::revealed, Phase::change, Phase::compare};
}

WebJson contentsJson(const Course& course, const std::vector<CoursePage>& pages) {
  WebJson made{{"title", said(course.title)}, {"paths", labelsJson(course.paths)}};
  for (const CoursePage& page : pages) made["pages"].push_back(listedPage(course, page));
  return made;
}

WebJson pageJson(const Course& course, const CoursePage& page, Phase phase,
                 const Catalogue& catalogue, const Control& control) {
  if (const LessonStep* step = stepAt(course, page))
    return stepJson(*step, phase, catalogue, control);
  if (const Exercise* exercise = exerciseAt(course, page))
    return exerciseJson(*exercise, catalogue);
  if (page.kind == CoursePage::Kind::takeaway) {
    const Lesson& lesson = *course.chapters[page.chapter].lesson();
    WebJson takeaway{{"words", proseJson(lesson.takeaway)},
                     {"java", codeJson(changeBetween(lesson.java, lesson.java))}};
    if (page != pagesOf(course, nullptr).back()) return takeaway;
    for (const CourseListing& each : course.listings)
      takeaway["files"].push_back({{"name", each.name}, {"text", each.text}});
    return takeaway;
  }
  WebJson opening{{"words", proseJson(course.intro)}, {"java", WebJson::array()}};
  if (course.system) opening["system"] = systemJson(*course.system, catalogue);
  return opening;
}

WebJson hintsJson(const Exercise& exercise, std::size_t count) {
  WebJson hints = WebJson::array();
  for (std::size_t i = 0; i < std::min(count, exercise.hints.size()); ++i)
    hints.push_back(proseJson(exercise.hints[i]));
  return hints;
}

}  // namespace idemsim
