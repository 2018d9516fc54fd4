#include "ui/common/widgets.h"

#include <QEvent>
#include <QMessageBox>
#include <QSettings>

#include "ui/common/job.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

class WheelIgnorer final : public QObject {
 public:
  using QObject::QObject;

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() != QEvent::Wheel) return false;
    event->ignore();
    return true;
  }
};

}  // namespace

QLabel* plainLabel(const QString& text) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* headingLabel(const QString& text) {
  QLabel* label = plainLabel(text);
  label->setWordWrap(false);
  label->setFont(scaledFont(label->font(), 1, QFont::Bold));
  setInk(*label, theme().faint);
  return label;
}

void setInk(QWidget& widget, const QColor& colour) {
  QPalette palette = widget.palette();
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
    palette.setColor(role, colour);
  widget.setPalette(palette);
}

QPushButton* pushButton(const QString& text, const char* name,
                        const std::function<void()>& onClick) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  QObject::connect(button, &QPushButton::clicked, button, onClick);
  return button;
}

QComboBox* comboBox(const QString& accessibleName) {
  auto* box = new QComboBox;
  box->setAccessibleName(accessibleName);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(6);
  ignoreWheel(*box);
  return box;
}

void ignoreWheel(QWidget& field) {
  field.setFocusPolicy(Qt::StrongFocus);
  field.installEventFilter(new WheelIgnorer(&field));
}

QVBoxLayout* column(QWidget* parent) {
  auto* layout = new QVBoxLayout(parent);
  layout->setContentsMargins(0, 0, 0, 0);
  return layout;
}

QHBoxLayout* row(QWidget* parent) {
  auto* layout = new QHBoxLayout(parent);
  layout->setContentsMargins(0, 0, 0, 0);
  return layout;
}

void clearLayout(QLayout& layout) {
  while (QLayoutItem* item = layout.takeAt(0)) {
    if (QWidget* widget = item->widget()) {
      widget->hide();
      widget->setParent(nullptr);
      widget->deleteLater();
    }
    if (item->layout() != nullptr) clearLayout(*item->layout());
    delete item;
  }
}

QWidget* chainTabOrder(QWidget* first, QWidget& group) {
  for (QWidget* each : group.findChildren<QWidget*>()) {
    const bool takesTab = (each->focusPolicy() & Qt::TabFocus) != 0 &&
                          each->focusProxy() == nullptr && each->window() == group.window();
    if (takesTab && each != first) QWidget::setTabOrder(std::exchange(first, each), each);
  }
  return first;
}

void rememberSplit(QSplitter& splitter) {
  const QString key = "splits/" + splitter.objectName();
  splitter.restoreState(QSettings().value(key).toByteArray());
  QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                   [key, &splitter] { QSettings().setValue(key, splitter.saveState()); });
}

void showError(QWidget* parent, const QString& headline, const QString& details) {
  auto* box = new QMessageBox(QMessageBox::Warning, "idemsim", headline + "\n\n" + details,
                              QMessageBox::Ok, parent);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

void showingErrors(QWidget* parent, const QString& headline, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception&) {
    showError(parent, headline, shown(messageOfCurrentException()));
  }
}

}  // namespace idemsim
