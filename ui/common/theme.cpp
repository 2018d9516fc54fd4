#include "ui/common/theme.h"

#include <QApplication>
#include <QFontInfo>
#include <QPalette>
#include <QToolTip>
#include <atomic>

namespace idemsim {
namespace {

std::atomic<Shade> appliedShade = Shade::light;

}  // namespace

QColor Theme::of(Outcome outcome) const {
  switch (outcome) {
    case Outcome::correct: return good;
    case Outcome::refused: return accent;
    case Outcome::unconfirmed:
    case Outcome::failed:
    case Outcome::false_failure: return caution;
    case Outcome::blocked:
    case Outcome::lost: return odd;
    case Outcome::partial:
    case Outcome::duplicated: break;
  }
  return bad;
}

QColor Theme::of(Verdict verdict) const {
  switch (verdict) {
    case Verdict::passed: return good;
    case Verdict::caught: return accent;
    case Verdict::leaked: return bad;
    case Verdict::wrongful: return odd;
    case Verdict::bypassed: break;
  }
  return caution;
}

QColor Theme::tint(const QColor& colour, double strength) const {
  const auto mix = [&](int under, int over) { return qRound(under + (over - under) * strength); };
  return {mix(paper.red(), colour.red()), mix(paper.green(), colour.green()),
          mix(paper.blue(), colour.blue())};
}

const Theme& theme(Shade shade) {
  static const Theme kLight{0xffffff, 0xf1f3f5, 0xf6f8fa, 0xd0d5db, 0x1b1f24, 0x5b6570,
                            0x0067a8, 0x007a59, 0x9a6400, 0xc4410a, 0xa13d86};
  static const Theme kDark{0x16191d, 0x22262c, 0x1c2025, 0x3d444d, 0xe8ebee, 0x9fa9b4,
                           0x56b4e9, 0x35c79c, 0xe9b03a, 0xff8552, 0xe597cb};
  return shade == Shade::light ? kLight : kDark;
}

const Theme& theme() { return theme(appliedShade); }

Shade currentShade() { return appliedShade; }

void applyTheme(Shade shade, int textPixels) {
  appliedShade = shade;
  const Theme& colours = theme();
  QPalette palette(shade == Shade::light ? colours.panel : colours.panel.lighter(135),
                   colours.panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.ink);
    palette.setColor(QPalette::Disabled, role, colours.tint(colours.faint, 0.65));
  }
  palette.setColor(QPalette::Base, colours.paper);
  palette.setColor(QPalette::AlternateBase, colours.stripe);
  palette.setColor(QPalette::ToolTipBase, colours.paper);
  palette.setColor(QPalette::PlaceholderText, colours.faint);
  palette.setColor(QPalette::Highlight, colours.accent);
  palette.setColor(QPalette::HighlightedText, colours.paper);
  palette.setColor(QPalette::Link, colours.accent);
  palette.setColor(QPalette::Mid, colours.rule);
  QApplication::setStyle("Fusion");
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  QFont font = QApplication::font();
  font.setPixelSize(textPixels);
  QApplication::setFont(font);
  QToolTip::setFont(font);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
  font.setPixelSize(qRound(QFontInfo(font).pixelSize() * factor));
  font.setWeight(weight);
  return font;
}

QFont codeFont(const QFont& beside) {
  QFont font = scaledFont(beside, 0.94);
  font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas"});
  font.setStyleHint(QFont::Monospace);
  return font;
}

}  // namespace idemsim
