#pragma once

// Pieces that a lesson's page and an exercise's share.

#include <QLabel>
#include <QScrollArea>

#include "ui/player/episode_pane.h"

namespace idemsim {

// Scrolls down rather than clip, at any text size.
QScrollArea* scrolling(QWidget* content, const QString& accessibleName);
// On a wash of the colour, with a bar of it down the side.
void makeCallout(QLabel& label, const QColor& colour);
void setMarkdown(QLabel& label, const QString& markdown);
// A pane whose buttons give way to its words where both do not fit. Their keys still work.
EpisodePane* lessonPane(Playback& playback);
// Faint words in the middle of an empty place.
QLabel* placeholder(const QString& words);

}  // namespace idemsim
