#include "ui/timeline/mermaid.h"

#include <set>

#include "simulation/story/story.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// Mermaid refuses a diagram of more than 50,000 characters.
constexpr qsizetype kLongestDiagram = 40'000;

// Whatever Mermaid or HTML could read as syntax becomes a numbered entity.
QString asMermaidText(const QString& words) {
  QString text;
  // A leading "wrap:" is a directive.
  const QString plain = words.contains("wrap:", Qt::CaseInsensitive) ? " .,()'" : " .,()':";
  for (const QChar each : words.simplified()) {
    const bool isPlain = each.unicode() > 127 || each.isLetterOrNumber() || plain.contains(each);
    text += isPlain ? QString(each) : QString("#%1;").arg(int{each.unicode()});
  }
  return text;
}

QString participant(std::size_t lane) { return "P" + QString::number(lane + 1); }

QString wordsOnArrow(const SceneItem& item) {
  if (!item.label.isEmpty()) return item.label;
  const Event& event = (*item.episode)[item.event];
  if (const auto* step = event.as<event::StepStarted>())
    return shown(item.episode->point(step->point).label);
  const auto* sent = event.as<event::Sent>();
  if (sent == nullptr) return item.legend;
  return shown(sent->leg == Leg::response ? describe(sent->answer).label
                                          : item.episode->point(sent->link).label);
}

// Empty for what such a diagram leaves out.
QString statementOf(const SceneItem& item) {
  using Form = SceneItem::Form;
  const bool isArrow = item.form == Form::message || item.form == Form::lost_message ||
                       (item.form == Form::call && item.toLane != item.lane);
  if (!isArrow) {
    if (item.label.isEmpty() || item.weight < SceneItem::Weight::key) return {};
    return "Note over " + participant(item.lane) + ": " + asMermaidText(item.label);
  }
  const auto* sent = (*item.episode)[item.event].as<event::Sent>();
  const QString shaft = sent != nullptr && isReply(sent->leg) ? "--" : "-";
  return participant(item.lane) + shaft + (item.form == Form::lost_message ? "x" : ">>") +
         participant(item.toLane) + ": " + asMermaidText(wordsOnArrow(item));
}

}  // namespace

QString mermaidOf(const Scene& scene) {
  std::vector<SceneItem> items = scene.items;
  std::erase_if(items, [](const SceneItem& item) { return item.episode == nullptr; });
  std::ranges::stable_sort(items, {},
                           [](const SceneItem& item) { return std::pair(item.from, item.event); });
  QString body;
  std::set<std::size_t> lanes;
  for (SceneItem& item : items) {
    item.toLane = std::min(item.toLane, scene.lanes.size() - 1);
    const QString statement = statementOf(item);
    if (statement.isEmpty()) continue;
    lanes.insert({item.lane, item.toLane});
    if (body.size() > kLongestDiagram) {
      body += "  Note over " + participant(item.lane) + ": " +
              asMermaidText(Ui::tr("The rest is too long for Mermaid.")) + '\n';
      break;
    }
    body += "  " + statement + '\n';
  }
  QString diagram = "sequenceDiagram\n";
  for (const std::size_t lane : lanes) {
    const Lane& named = scene.lanes[lane];
    QStringList words{named.title, named.place, named.subtitle};
    words.removeAll(QString());
    diagram +=
        "  participant " + participant(lane) + " as " + asMermaidText(words.join(" · ")) + '\n';
  }
  const Episode& episode = *scene.episodes.back();
  const Story story = tellStory(episode);
  return diagram + body + "  Note over " + participant(*lanes.begin()) + ',' +
         participant(*lanes.rbegin()) + ": " +
         asMermaidText(
             shown(Text::tr("%1: %2").arg(describe(story.outcome).label).arg(story.stored))) +
         '\n';
}

}  // namespace idemsim
