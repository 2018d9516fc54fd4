#include "simulation/scenario/delay_format.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

using Figure = Delay::Figure;
using Shape = Delay::Shape;

void readDelayEntry(Delay& delay, const std::string& key, const std::string& text) {
  std::vector<std::string> valid{"dist"};
  if (delay.shape == Shape::percentiles) valid.emplace_back("tail");
  if (key == "tail" && delay.shape == Shape::percentiles) {
    delay.tail = static_cast<Delay::Tail>(parseChoice(delayTails(), text));
    return;
  }
  for (const Figure figure : figuresOf(delay.shape)) {
    valid.emplace_back(describe(figure).name);
    if (key == valid.back()) {
      delay.figures[figure] = parseDuration(text);
      return;
    }
  }
  if (key != "dist") throw BadInput(unknownName(key, valid));
}

void requireFigures(const Delay& delay) {
  const std::vector<Figure> figures = figuresOf(delay.shape);
  const auto given = [&](Figure figure) { return delay.figures[figure].has_value(); };
  if (delay.shape == Shape::percentiles) {
    if (std::ranges::count_if(figures, given) >= 2) return;
    throw BadInput(Text::tr("Expected two or more of p50, p90, p95, p99, p999 and p9999."));
  }
  const auto missing = std::ranges::find_if_not(figures, given);
  if (missing == figures.end()) return;
  throw BadInput(Text::tr(R"(The distribution "%1" needs "%2".)")
                     .arg(delayShapes()[indexOf(delay.shape)].name)
                     .arg(describe(*missing).name));
}

void requireOrder(const Delay& delay) {
  if (delay.shape == Shape::normal) return;
  std::optional<Figure> lower;
  for (const Figure figure : figuresOf(delay.shape)) {
    if (!delay.figures[figure]) continue;
    if (Delay::rankOf(figure) && delay.figure(figure).isZero()) {
      throw BadInput(Text::tr("Expected %1 to be more than 0.").arg(describe(figure).name));
    }
    if (lower && delay.figure(figure) < delay.figure(*lower)) {
      throw BadInput(Text::tr("Expected %1 to be at least %2.")
                         .arg(describe(figure).name)
                         .arg(describe(*lower).name));
    }
    lower = figure;
  }
}

}  // namespace

const std::vector<Choice>& delayShapes() {
  static const std::vector<Choice> kShapes{{"fixed", Text::tr("Fixed")},
                                           {"lognormal", Text::tr("Lognormal")},
                                           {"exponential", Text::tr("Exponential")},
                                           {"uniform", Text::tr("Uniform")},
                                           {"normal", Text::tr("Normal")},
                                           {"percentiles", Text::tr("Percentiles")}};
  return kShapes;
}

const std::vector<Choice>& delayTails() {
  static const std::vector<Choice> kTails{{"exponential", Text::tr("Exponential tail")},
                                          {"power", Text::tr("Power tail")}};
  return kTails;
}

const Choice& describe(Figure figure) {
  static const std::vector<Choice> kFigures{
      {"value", Text::tr("Always")},      {"mean", Text::tr("Mean")},
      {"sd", Text::tr("Deviation")},      {"min", Text::tr("Least")},
      {"max", Text::tr("Most")},          {"p50", Text::verbatim("p50")},
      {"p90", Text::verbatim("p90")},     {"p95", Text::verbatim("p95")},
      {"p99", Text::verbatim("p99")},     {"p999", Text::verbatim("p99.9")},
      {"p9999", Text::verbatim("p99.99")}};
  return kFigures[indexOf(figure)];
}

std::vector<Figure> figuresOf(Shape shape) {
  switch (shape) {
    case Shape::fixed: return {Figure::value};
    case Shape::lognormal: return {Figure::p50, Figure::p99};
    case Shape::exponential: return {Figure::mean};
    case Shape::uniform: return {Figure::min, Figure::max};
    case Shape::normal: return {Figure::mean, Figure::sd};
    case Shape::percentiles: break;
  }
  return {Figure::p50, Figure::p90, Figure::p95, Figure::p99, Figure::p999, Figure::p9999};
}

Delay parseDelayTable(const RawTable& table) {
  const auto shape = std::ranges::find_if(
      table, [](const auto& entry) { return canonicalName(entry.first) == "dist"; });
  if (shape == table.end()) {
    throw BadInput(Text::tr(
        R"(Expected a "dist", as in { dist = "lognormal", p50 = "80ms", p99 = "900ms" }.)"));
  }
  Delay delay;
  delay.shape = static_cast<Shape>(parseChoice(delayShapes(), shape->second));
  for (const auto& [key, text] : table) readDelayEntry(delay, canonicalName(key), text);
  requireFigures(delay);
  requireOrder(delay);
  return delay;
}

RawTable delayTable(const Delay& delay) {
  RawTable table;
  table.emplace_back("dist", delayShapes()[indexOf(delay.shape)].name);
  for (const Figure figure : figuresOf(delay.shape)) {
    if (!delay.figures[figure]) continue;
    table.emplace_back(describe(figure).name, formatDuration(delay.figure(figure)));
  }
  if (delay.shape == Shape::percentiles) {
    table.emplace_back("tail", delayTails()[indexOf(delay.tail)].name);
  }
  return table;
}

}  // namespace idemsim
