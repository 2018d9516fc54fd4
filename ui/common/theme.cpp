#include "ui/common/theme.h"

#include <QApplication>
#include <QFontInfo>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <algorithm>
#include <array>
#include <atomic>

namespace idemsim {
namespace {

std::atomic<Shade> appliedShade = Shade::light;

// Fusion outlines a box in a darker shade of the window, which cannot be seen in the dark or on a
// projector, and keeps a check box small however large the text.
class OutlinedFusion final : public QProxyStyle {
 public:
  OutlinedFusion() : QProxyStyle("Fusion") {}

  int pixelMetric(PixelMetric metric, const QStyleOption* option,
                  const QWidget* widget) const override {
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    const bool isBox = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight;
    return isBox ? std::max(usual, QApplication::font().pixelSize()) : usual;
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorRadioButton && appliedShade == Shade::dark) {
      painter->save();
      painter->setRenderHint(QPainter::Antialiasing);
      painter->setPen(theme().faint);
      painter->setBrush(Qt::NoBrush);
      painter->drawEllipse(QRectF(option->rect).adjusted(1, 1, -1, -1));
      painter->restore();
    }
    const bool isDarkField = element == PE_FrameLineEdit && appliedShade == Shade::dark;
    if (element != PE_IndicatorCheckBox && !isDarkField) return;
    painter->save();
    painter->setPen(element == PE_IndicatorCheckBox ? theme().faint : theme().rule);
    painter->setBrush(Qt::NoBrush);
    // Half a pen inside, or a scaled display loses the left edge.
    painter->setRenderHint(QPainter::Antialiasing);
    painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
    painter->restore();
  }
};

}  // namespace

Tone toneOf(Outcome outcome) {
  if (isHarm(outcome)) return &Theme::bad;
  return outcome == Outcome::correct ? &Theme::good : &Theme::accent;
}

Tone toneOf(Verdict verdict) {
  if (verdict == Verdict::passed) return &Theme::good;
  return verdict == Verdict::caught ? &Theme::accent : &Theme::caution;
}

Tone toneOf(Verdict verdict, Outcome ending) {
  return bearsOn(verdict, ending) ? &Theme::bad : toneOf(verdict);
}

QColor Theme::of(Outcome outcome) const { return this->*toneOf(outcome); }

QColor Theme::tint(const QColor& colour, double strength) const {
  const auto mix = [&](int under, int over) { return qRound(under + (over - under) * strength); };
  return {mix(paper.red(), colour.red()), mix(paper.green(), colour.green()),
          mix(paper.blue(), colour.blue())};
}

const Theme& theme(Shade shade) {
  static const Theme kLight{0xffffff, 0xf1f3f5, 0xf6f8fa, 0xd0d5db, 0x1b1f24, 0x5b6570,
                            0x0067a8, 0x007a59, 0x946200, 0xcc2a12, 0xa13d86};
  static const Theme kDark{0x16191d, 0x22262c, 0x1c2025, 0x3d444d, 0xe8ebee, 0x9fa9b4,
                           0x56b4e9, 0x35c79c, 0xe9b03a, 0xff7a66, 0xe597cb};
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
  if (dynamic_cast<OutlinedFusion*>(QApplication::style()) == nullptr)
    QApplication::setStyle(new OutlinedFusion);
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
