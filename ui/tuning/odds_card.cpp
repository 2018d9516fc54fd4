#include "ui/tuning/odds_card.h"

#include "simulation/sweep/sweep_panels.h"
#include "ui/charts/odds_ruler.h"
#include "ui/charts/verdict_mark.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/tuning/verdict_line.h"

namespace idemsim {
namespace {

class RulerWidget final : public QWidget {
 public:
  explicit RulerWidget(const OddsRuler& ruler) : ruler_(ruler) {
    setFont(scaledFont(font(), 0.85));
    setFixedHeight(fontMetrics().height() * 5 / 2);
    setToolTip(plainTip(Ui::tr(
        "The dot is the estimate, the bar its 95% interval, and the upright line the goal.")));
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOddsRuler(painter, rect(), ruler_, theme());
  }

 private:
  OddsRuler ruler_;
};

std::optional<Outcome> outcomeSharedIn(const std::string& metric) {
  for (const Outcome outcome : kOutcomes) {
    if (metric == "shares." + std::string(describe(outcome).name)) return outcome;
  }
  return std::nullopt;
}

QHBoxLayout* headOf(const OddsLine& line, const Catalogue& whole) {
  QHBoxLayout* head = row();
  head->setSpacing(10);
  if (const std::optional<Outcome> outcome = outcomeSharedIn(line.metric)) {
    head->addWidget(outcomeTag(*outcome, QFont::Bold), 0, Qt::AlignTop);
  } else if (const std::optional<MetricSpec> metric = findMetric(whole, line.metric)) {
    head->addWidget(headingLabel(shown(countedLabel(*metric, whole))), 0, Qt::AlignTop);
  }
  head->addWidget(resultLabel(shown(line.figure), "oddsFigure", theme().ink, QFont::DemiBold), 1);
  return head;
}

QWidget* wayLine(OddsState& state, const OddsWay& way, const Catalogue& whole) {
  const QString words = shown(describeWay(way.key, whole));
  // The result is held, since opening an example may replace it.
  QPushButton* open = pushButton(Ui::tr("Show on timeline"), "openOddsWay",
                                 [&state, &way, odds = state.result()] { state.openExample(way); });
  open->setAccessibleDescription(words);
  auto* widget = new QWidget;
  QHBoxLayout* line = row(widget);
  for (const QString& text : {words, shown(describeOdd(way.odd))}) {
    QLabel* label = plainLabel(text);
    // So that the figures of all ways line up.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    line->addWidget(label, 1);
  }
  line->addWidget(open);
  return widget;
}

void listWays(Card& card, OddsState& state, Outcome outcome, const Catalogue& whole) {
  constexpr int kShownAtFirst = 3;
  std::vector<QWidget*> others;
  int count = 0;
  for (const OddsWay& way : state.result()->ways) {
    if (way.key.outcome != outcome) continue;
    QWidget* line = wayLine(state, way, whole);
    card.lines().addWidget(line);
    if (++count <= kShownAtFirst) continue;
    line->hide();
    others.push_back(line);
  }
  if (others.empty()) return;
  auto* more = new QPushButton(shown(Text::tr("Other ways (%1)").arg(others.size())));
  more->setObjectName("otherWays");
  more->setCheckable(true);
  for (QWidget* line : others)
    QObject::connect(more, &QPushButton::toggled, line, &QWidget::setVisible);
  card.lines().addWidget(more, 0, Qt::AlignLeft);
}

}  // namespace

Card* oddsCard(OddsState& state, const OddsLine& line, const Catalogue& whole) {
  auto* card = new Card;
  card->setObjectName(qString(line.metric));
  card->setAccessibleName(shown(line.label));
  QVBoxLayout* words = column();
  words->setSpacing(2);
  words->addLayout(headOf(line, whole));
  if (line.goal) {
    const Text goal = Text::tr(R"(The goal "%1" is %2.)")
                          .arg(describeGoal(*line.goal, whole))
                          .arg(describe(line.verdict).label);
    words->addLayout(verdictLine(
        line.verdict, resultLabel(shown(goal), "oddsGoal", theme().*toneOf(line.verdict))));
  }
  if (!line.notes.empty())
    words->addWidget(
        resultLabel(shown(Text::joined(line.notes, Text::tr("%1; %2"))), "oddsNotes", theme().ink));
  words->addStretch();

  const std::optional<Outcome> outcome = outcomeSharedIn(line.metric);
  QHBoxLayout* top = row();
  top->addLayout(words, 4);
  if (!moreIsBetter(line.metric)) {
    top->addWidget(new RulerWidget({state.result()->metrics.at(line.metric).share,
                                    line.goal ? line.goal->max : std::nullopt,
                                    outcome ? theme().of(*outcome) : theme().bad}),
                   3, Qt::AlignTop);
  }
  card->lines().addLayout(top);
  if (outcome) listWays(*card, state, *outcome, whole);
  return card;
}

}  // namespace idemsim
