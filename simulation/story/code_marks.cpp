#include "simulation/story/code_marks.h"

#include <algorithm>

#include "simulation/story/narration.h"

namespace idemsim {

std::vector<CodeMark> codeMarksOf(const Episode& episode) {
  std::vector<CodeMark> marks;
  for (const Event& event : episode.events) {
    const auto* struck = event.as<event::Struck>();
    const auto* judged = event.as<event::Judged>();
    if (!episode.isOwn(event)) continue;
    if (struck != nullptr) marks.push_back({event.actor.role, struck->line, false});
    if (judged != nullptr &&
        (bearsOn(judged->verdict, episode.summary.outcome) || promisesTooEarly(episode, *judged)))
      marks.push_back({event.actor.role, judged->line, true});
  }
  std::erase_if(marks, [](const CodeMark& mark) { return mark.line == LineNumber::none; });
  std::ranges::stable_sort(marks, {}, &CodeMark::decides);
  return marks;
}

}  // namespace idemsim
