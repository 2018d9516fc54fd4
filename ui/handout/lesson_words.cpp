#include "ui/handout/lesson_words.h"

#include <QRegularExpression>
#include <atomic>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/metric_table.h"
#include "ui/common/words.h"
#include "ui/handout/markdown.h"

namespace idemsim {
namespace {

QString readingWords(const std::string& path, const Metrics& metrics, const Catalogue& catalogue) {
  const std::optional<MetricSpec> metric = findMetric(catalogue, path);
  if (!metric) return {};
  const std::optional<double> value = metric->read(metrics).value;
  return value ? qString(formatMetric(metric->unit, *value)) : "–";
}

Text metricLabel(const std::string& path, const Catalogue& catalogue) {
  const std::optional<MetricSpec> metric = findMetric(catalogue, path);
  return metric ? metric->label : Text::verbatim(path);
}

std::atomic<bool> bothLanguages = false;
thread_local bool isSoleLanguage = false;

QString inChosenLanguages(const Wording& wording, const QString& between) {
  // A line does not break between a number and its unit.
  static const QRegularExpression kBeforeUnit(R"((?<=\d) (?=(ms|s|min|h|MB|GB)\b))");
  const std::string& first = wording.in(lessonLanguage());
  const std::string& other = &first == &wording.english ? wording.chinese : wording.english;
  const bool addsOther = showsBothLanguages() && !other.empty() && other != first;
  return QString(qString(first) + (addsOther ? between + qString(other) : QString()))
      .replace(kBeforeUnit, QChar(QChar::Nbsp));
}

std::string termIn(Language language, const Text& term) {
  const LanguageScope scope(language);
  return shown(term).toStdString();
}

QString labelOrTerm(const Wording& label, const Text& term) {
  if (!label.empty()) return said(label);
  if (!showsBothLanguages()) return shown(term);
  return said({termIn(Language::english, term), termIn(Language::chinese, term)});
}

}  // namespace

LessonLanguage lessonLanguage() {
  return currentLanguage() == Language::chinese ? LessonLanguage::chinese : LessonLanguage::english;
}

void setBothLanguages(bool both) { bothLanguages = both; }

bool showsBothLanguages() { return bothLanguages && !isSoleLanguage; }

SoleLanguage::SoleLanguage(Language language)
    : scope_(language), wasSole_(std::exchange(isSoleLanguage, true)) {}
SoleLanguage::~SoleLanguage() { isSoleLanguage = wasSole_; }

QString said(const Wording& wording) { return inChosenLanguages(wording, " / "); }

QString prose(const Wording& wording) { return inChosenLanguages(wording, "\n\n"); }

QString saidPlainly(const Wording& wording) { return markdownPlain(prose(wording)); }

QString chapterHeading(const Chapter& chapter) {
  return (chapter.lesson() != nullptr ? Ui::tr("Lesson %1: %2") : Ui::tr("Exercise %1: %2"))
      .arg(QString::number(chapter.number), said(chapter.title));
}

QString stepHeading(const Chapter& chapter, std::size_t step) {
  return QString("%1.%2 ").arg(chapter.number).arg(step + 1) +
         said(chapter.lesson()->steps[step].title);
}

QString caseWords(const JudgedCase& judged) { return labelOrTerm(judged.label, judged.term); }

QString optionWords(const Option& option) { return labelOrTerm(option.label, option.term); }

QString answerWords(const LessonStep& step, const StepRun& run, const Catalogue& catalogue) {
  std::vector<Text> right;
  bool exact = false;
  for (const std::size_t place : run.rightOptions(step)) {
    const Option& option = step.options[place];
    right.push_back(Text::verbatim(optionWords(option).toStdString()));
    exact = option.covers.min == option.covers.max;
  }
  QString words = shown(Text::joined(right, Text::tr("%1; %2")));
  if (exact) return words;
  if (step.asked != Asked::metric) {
    // A learner's own setting can lead to an outcome that is not among the options.
    const auto isIt = [&](Outcome each) { return describe(each).name == run.answerAsTyped(); };
    const auto* outcome = std::ranges::find_if(kOutcomes, isIt);
    return outcome != kOutcomes.end() ? shown(describe(*outcome).meaning)
                                      : qString(run.answerAsTyped());
  }
  const QString number = readingWords(step.metric, run.result.metrics, catalogue);
  return words.isEmpty() ? number : Ui::tr("%1 (%2)").arg(words, number);
}

QStringList goalWords(const std::vector<Goal>& goals, const Catalogue& catalogue) {
  QStringList lines;
  for (const Goal& goal : goals) {
    const std::optional<MetricSpec> metric = findMetric(catalogue, goal.metric);
    if (!metric) continue;
    const std::string min = formatMetric(metric->unit, goal.min.value_or(0));
    const std::string max = formatMetric(metric->unit, goal.max.value_or(0));
    Text bounds = Text::tr("from %1 to %2").arg(min).arg(max);
    if (goal.min == goal.max) bounds = Text::verbatim(min);
    if (!goal.min) bounds = Text::tr("at most %1").arg(max);
    if (!goal.max) bounds = Text::tr("at least %1").arg(min);
    lines.push_back(shown(Text::tr("%1: %2").arg(metric->label).arg(bounds)));
  }
  return lines;
}

QStringList designColumns(const LessonStep& step, const Catalogue& catalogue) {
  QStringList columns;
  for (const Alteration& trouble : step.troubles) columns.push_back(said(trouble.label));
  if (step.troubles.empty()) {
    for (const std::string& path : step.columns)
      columns.push_back(shown(metricLabel(path, catalogue)));
  }
  if (step.ranksDataFirst) return columns << Ui::tr("Wrong data, harmed");
  return columns << Ui::tr("Harmed");
}

QStringList designCells(const LessonStep& step, const StepRun& run, std::size_t design,
                        const Catalogue& catalogue) {
  QStringList cells;
  const std::vector<DesignRun>& row = run.rows[design];
  if (step.troubles.empty()) {
    for (const std::string& path : step.columns)
      cells.push_back(readingWords(path, row.front().metrics, catalogue));
  } else {
    for (const DesignRun& cell : row)
      cells.push_back(shown(describe(cell.metrics.worstOutcome()).label));
  }
  const QString first =
      step.ranksDataFirst ? qString(groupedDigits(run.corrupted[design])) + ", " : QString();
  return cells << first + qString(groupedDigits(run.harmed[design]));
}

Bars stepBars(const LessonStep& step, const StepRun& run, const Catalogue& catalogue) {
  const Metrics& metrics = run.result.metrics;
  Bars chart = outcomeBars(metrics);
  std::erase_if(chart.bars, [](const Bar& bar) { return bar.count == 0; });
  if (step.asked == Asked::metric) {
    chart.title += " · " + Ui::tr("%1: %2").arg(shown(metricLabel(step.metric, catalogue)),
                                                readingWords(step.metric, metrics, catalogue));
  }
  if (step.exhibit != Exhibit::layers) return chart;
  // What passed would dwarf what the lesson is about.
  chart = {Ui::tr("What each layer did")};
  for (const LayerId layer : layersInOrder(run.scenario, catalogue)) {
    for (const Verdict verdict : {Verdict::caught, Verdict::wrongful, Verdict::leaked}) {
      const Tally& tally = metrics.layer(layer).verdicts[verdict];
      chart.bars.push_back(
          {shown(
               Text::tr("%1: %2").arg(catalogue.defence(layer).label).arg(describe(verdict).label)),
           tally.count, toneOf(verdict), tally.example});
    }
  }
  return chart;
}

Matrix namedMatrix(const LessonStep& step, const StepRun& run) {
  Matrix matrix = run.matrix;
  for (std::size_t i = 0; i < matrix.rows.size(); ++i)
    matrix.rows[i].name = step.designs[i].label.in(lessonLanguage());
  return matrix;
}

}  // namespace idemsim
