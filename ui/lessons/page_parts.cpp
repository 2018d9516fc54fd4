#include "ui/lessons/page_parts.h"

#include <QEvent>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/handout/markdown.h"

namespace idemsim {
namespace {

class ControlsFolder final : public QObject {
 public:
  explicit ControlsFolder(EpisodePane& pane) : QObject(&pane), pane_(pane) {}

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    constexpr int kLeastLines = 45;
    if (event->type() == QEvent::Resize)
      pane_.setControlsVisible(pane_.width() >= kLeastLines * pane_.fontMetrics().height());
    return false;
  }

 private:
  EpisodePane& pane_;
};

}  // namespace

EpisodePane* lessonPane(Playback& playback) {
  auto* pane = new EpisodePane(playback);
  pane->installEventFilter(new ControlsFolder(*pane));
  return pane;
}

QScrollArea* scrolling(QWidget* content, const QString& accessibleName) {
  auto* area = new QScrollArea;
  area->setAccessibleName(accessibleName);
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setMinimumHeight(area->fontMetrics().height() * 2);
  return area;
}

void makeCallout(QLabel& label, const QColor& colour) {
  label.setStyleSheet(
      QString("QLabel { color: %1; background: %2; border-left: 4px solid %3; "
              "padding: 4px 4px 2px 2px }")
          .arg(theme().ink.name(), theme().tint(colour, 0.1).name(), colour.name()));
}

void setMarkdown(QLabel& label, const QString& markdown) {
  label.setText(markdownHtml(markdown));
  label.setVisible(!markdown.isEmpty());
}

QLabel* placeholder(const QString& words) {
  QLabel* label = plainLabel(words);
  label->setObjectName("placeholder");
  label->setAlignment(Qt::AlignCenter);
  label->setAutoFillBackground(true);
  label->setBackgroundRole(QPalette::Base);
  label->setMargin(20);
  setInk(*label, theme().faint);
  return label;
}

}  // namespace idemsim
