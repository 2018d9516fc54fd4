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
  QColor accent;   // Blue: selection, and what was caught.
  QColor good;     // Green.
  QColor caution;  // Amber.
  QColor bad;      // Vermilion.
  QColor odd;      // Purple: what was wrongly stopped or lost.

  QColor of(Outcome outcome) const;
  QColor of(Verdict verdict) const;
  // A pale wash of the colour, for ink to stand on.
  QColor tint(const QColor& colour, double strength = 0.16) const;
};

// One of a theme's colours, whichever theme it is drawn in.
using Tone = QColor Theme::*;
Tone toneOf(Outcome outcome);
Tone toneOf(Verdict verdict);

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
