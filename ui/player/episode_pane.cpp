#include "ui/player/episode_pane.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QToolButton>

#include "simulation/kernel/quantities.h"
#include "simulation/story/narration.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/player/verdict_strip.h"

namespace idemsim {

EpisodePane::EpisodePane(Playback& playback, QWidget* parent)
    : QWidget(parent),
      playback_(playback),
      timeline_(new TimelineView(&playback)),
      controls_(makeControls()) {
  QLabel* moment = plainLabel();
  moment->setObjectName("moment");
  // A fixed height, so that the timeline does not jump as the sentences change.
  moment->setFixedHeight(fontMetrics().lineSpacing() * 2 + 2);
  moment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  const auto narrateCursor = [=, this] {
    if (playback_.episode() == nullptr) return moment->clear();
    const Event& event = (*playback_.episode())[playback_.cursor()];
    moment->setText(qString(clockTime(event.at)) + "   " +
                    shown(narrate(*playback_.episode(), event)));
    timeline_->setAccessibleDescription(moment->text());
  };
  connect(&playback, &Playback::moved, this, narrateCursor);
  narrateCursor();

  QHBoxLayout* transport = row();
  transport->setContentsMargins(4, 2, 4, 2);
  transport->setSpacing(10);
  transport->addWidget(controls_);
  transport->addWidget(moment, 1);
  QVBoxLayout* parts = column(this);
  parts->setSpacing(0);
  parts->addWidget(new VerdictStrip(playback, this));
  parts->addWidget(timeline_, 1);
  parts->addLayout(transport);
  setFocusProxy(timeline_);
}

QWidget* EpisodePane::makeControls() {
  auto* controls = new QWidget;
  QHBoxLayout* buttons = row(controls);
  buttons->setSpacing(2);
  const auto add = [&](Glyph glyph, const char* name, const QString& help, const auto& action) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(glyphIcon(glyph, theme().ink));
    button->setIconSize(QSize(1, 1) * fontMetrics().height());
    button->setToolTip(help);
    button->setAccessibleName(help);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, &playback_, action);
    connect(button, &QToolButton::clicked, this, [this] { timeline_->setFocus(); });
    buttons->addWidget(button);
    return button;
  };
  add(Glyph::first, "to_start", Ui::tr("To the start (Home)"), &Playback::toStart);
  add(Glyph::previous_key, "previous_key", Ui::tr("Previous key moment (PageUp)"),
      &Playback::toPreviousKeyMoment);
  add(Glyph::back, "step_back", Ui::tr("Step back (Left)"),
      [&playback = playback_] { playback.step(-1); });
  QToolButton* play = add(Glyph::play, "play", Ui::tr("Play or pause (Space)"),
                          [&playback = playback_] { playback.setPlaying(!playback.isPlaying()); });
  add(Glyph::forward, "step", Ui::tr("Step (Right)"),
      [&playback = playback_] { playback.step(1); });
  add(Glyph::next_key, "next_key", Ui::tr("Next key moment (PageDown)"),
      &Playback::toNextKeyMoment);
  connect(&playback_, &Playback::moved, play,
          [play, &playback = playback_, playing = glyphIcon(Glyph::pause, theme().ink),
           still = play->icon()] { play->setIcon(playback.isPlaying() ? playing : still); });

  QComboBox* speed = comboBox(Ui::tr("Speed"));
  speed->setObjectName("speed");
  speed->setToolTip(Ui::tr("Speed"));
  speed->setMinimumContentsLength(2);
  for (const double factor : {0.5, 1.0, 2.0, 4.0})
    speed->addItem(QString::number(factor) + "×", factor);
  speed->setCurrentIndex(speed->findData(playback_.speed()));
  connect(speed, &QComboBox::currentIndexChanged, this,
          [=, this] { playback_.setSpeed(speed->currentData().toDouble()); });
  buttons->addWidget(speed);

  auto* fold = new QCheckBox(Ui::tr("Fold time"));
  fold->setObjectName("fold");
  fold->setChecked(true);
  fold->setFocusPolicy(Qt::TabFocus);
  connect(fold, &QCheckBox::toggled, this, [this](bool folded) {
    timeline_->setTimeMode(folded ? TimeMode::folded : TimeMode::linear);
  });
  buttons->addSpacing(4);
  buttons->addWidget(fold);
  return controls;
}

void EpisodePane::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(playbackKey(playback_, *event));
}

}  // namespace idemsim
