#pragma once

#include <QColor>
#include <QFont>

#include "simulation/trace/vocabulary.h"

namespace idemsim {

enum class Shade : std::uint8_t { light, dark };

// The hues are Okabe and Ito's colour-blind-safe ones, darkened or lightened to be read as text.
struct Theme {
  QColor paper;   // Behind content.
  QColor panel;   // Behind controls.
  QColor stripe;  // Behind every other row.
  QColor rule;
  QColor ink;
  QColor faint;    // Text that matters less.
  QColor accent;   // Blue: a defence at work, and the selection.
  QColor good;     // Green: what is right.
  QColor caution;  // Amber: trouble, such as a fault, a repeat or a leak, which may do no harm.
  QColor bad;      // Vermilion: harm.
  QColor cost;     // Purple: what a design costs.

  QColor of(Outcome outcome) const;
  // A pale wash of the colour, for ink to stand on.
  QColor tint(const QColor& colour, double strength = 0.16) const;
};

// One of a theme's colours, whichever theme it is drawn in.
using Tone = QColor Theme::*;
Tone toneOf(Outcome outcome);
// A mistake is only trouble, until it is known to have done harm.
Tone toneOf(Verdict verdict);
Tone toneOf(Verdict verdict, Outcome ending);

const Theme& theme(Shade shade);
// The one that the window has now. Exported pictures use the light one.
const Theme& theme();

Shade currentShade();

// Sets the application's style, palette and font.
void applyTheme(Shade shade, int textPixels);
inline constexpr int kUsualTextPixels = 13;

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
QFont codeFont(const QFont& beside);

}  // namespace idemsim
