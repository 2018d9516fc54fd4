#include "ui/player/transport.h"

#include <QComboBox>
#include <QToolButton>

#include "simulation/story/narration.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {

Transport::Transport(Playback& playback, QWidget& picture)
    : playback_(playback), picture_(picture) {
  makeControls();
  QLabel* moment = plainLabel();
  moment->setObjectName("moment");
  // A fixed height, so that the picture does not jump as the sentences change.
  moment->setFixedHeight(fontMetrics().lineSpacing() * 2 + 2);
  moment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  const auto narrateCursor = [=, this] {
    const Episode* episode = playback_.episode().get();
    if (episode == nullptr) return moment->clear();
    const Event& event = (*episode)[playback_.cursor()];
    moment->setText(sinceFirstClick(episode->summary, event.at) + "   " +
                    shown(narrate(*episode, event)));
    picture_.setAccessibleDescription(moment->text());
  };
  connect(&playback, &Playback::moved, this, narrateCursor);
  narrateCursor();

  QHBoxLayout* line = row(this);
  line->setContentsMargins(4, 2, 4, 2);
  line->setSpacing(10);
  line->addWidget(controls_);
  line->addWidget(moment, 1);
}

void Transport::addControl(QWidget* control) { controls_->layout()->addWidget(control); }

void Transport::makeControls() {
  QHBoxLayout* buttons = row(controls_);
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
    connect(button, &QToolButton::clicked, this, [this] { picture_.setFocus(); });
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
  buttons->addSpacing(4);
}

}  // namespace idemsim
