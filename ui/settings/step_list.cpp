#include "ui/settings/step_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "simulation/kernel/words.h"
#include "ui/common/theme.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// Deeper steps would leave no room for their names.
constexpr int kMostIndents = 10;

QString remarksOn(const StepRow& row) {
  QStringList remarks{labelBeside(row)};
  for (const Text& note : row.notes) remarks << shown(note);
  remarks.removeAll(QString());
  return remarks.join(" · ");
}

}  // namespace

QString labelBeside(const StepRow& row) {
  const QString label = shown(row.label);
  return canonicalName(label.toStdString()) == row.name ? QString() : label;
}

class StepList::Painter final : public QStyledItemDelegate {
 public:
  explicit Painter(StepList& list) : QStyledItemDelegate(&list), list_(list) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                 const QModelIndex& /*index*/) const override {
    return {1, list_.rowHeight()};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const StepRow& row = list_.rows_.at(static_cast<std::size_t>(index.row()));
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
      painter->fillRect(option.rect, theme().tint(theme().accent, list_.hasFocus() ? 0.3 : 0.1));
    QRect rest = option.rect.adjusted(5, 0, -4, 0);
    painter->setPen(theme().rule);
    for (int level = 0; level < std::min(row.depth, kMostIndents); ++level) {
      painter->drawLine(rest.left() + 3, rest.top(), rest.left() + 3, rest.bottom());
      rest.setLeft(rest.left() + option.fontMetrics.height() * 3 / 4);
    }
    const auto write = [&](const QString& text, const QFont& font, const QColor& ink) {
      const QFontMetrics metrics(font);
      painter->setFont(font);
      painter->setPen(ink);
      painter->drawText(rest, Qt::AlignVCenter,
                        metrics.elidedText(text, Qt::ElideRight, rest.width()));
      rest.setLeft(rest.left() + metrics.horizontalAdvance(text + "  "));
    };
    QFont font = option.font;
    font.setStrikeOut(row.state != StepRow::State::taken);
    write(qString(row.name), font, inkOf(row));
    write(remarksOn(row), option.font, theme().faint);
    painter->restore();
  }

 private:
  static QColor inkOf(const StepRow& row) {
    if (row.state == StepRow::State::refused) return theme().bad;
    if (row.state == StepRow::State::switched_off) return theme().faint;
    return row.wraps ? theme().accent : theme().ink;
  }

  const StepList& list_;
};

StepList::StepList() {
  setItemDelegate(new Painter(*this));
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setAutoScroll(false);
  setAccessibleDescription(
      Ui::tr("Drag a step, or press Alt+Up or Alt+Down, to move it. Insert adds one, and Delete "
             "removes it."));
}

void StepList::showRows(const std::vector<StepRow>& rows) {
  const auto wanted = static_cast<int>(rows.size());
  while (count() > wanted) delete takeItem(count() - 1);
  rows_ = rows;
  while (count() < wanted) addItem(QString());
  for (int i = 0; i < wanted; ++i) {
    const StepRow& row = rows_[static_cast<std::size_t>(i)];
    const QString whole = (qString(row.name) + "  " + remarksOn(row)).trimmed();
    item(i)->setText(qString(row.name));
    item(i)->setData(Qt::AccessibleTextRole, whole);
    item(i)->setToolTip(plainTip(whole + "\n" + accessibleDescription()));
  }
  setFixedHeight(std::max(wanted, 1) * rowHeight() + 2 * frameWidth());
  viewport()->update();
}

void StepList::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool carries = event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
  if (carries && (key == Qt::Key_Up || key == Qt::Key_Down)) {
    Q_EMIT moveAsked(currentRow() + (key == Qt::Key_Up ? -1 : 1));
  } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
    Q_EMIT removalAsked();
  } else if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
    Q_EMIT additionAsked();
  } else if (key == Qt::Key_Escape && draggedTo_) {
    draggedTo_.reset();
    setCurrentRow(-1);
    viewport()->update();
  } else {
    QListWidget::keyPressEvent(event);
  }
}

void StepList::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton) || currentRow() < 0) return;
  draggedTo_ = std::clamp(event->position().toPoint().y() / rowHeight(), 0, count() - 1);
  viewport()->update();
}

void StepList::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<int> to = std::exchange(draggedTo_, std::nullopt);
  if (!to) return QListWidget::mouseReleaseEvent(event);
  viewport()->update();
  Q_EMIT moveAsked(*to);
}

void StepList::wheelEvent(QWheelEvent* event) { event->ignore(); }

void StepList::paintEvent(QPaintEvent* event) {
  QListWidget::paintEvent(event);
  QPainter painter(viewport());
  if (count() == 0) {
    painter.setPen(theme().faint);
    painter.drawText(viewport()->rect().adjusted(5, 0, 0, 0), Qt::AlignVCenter,
                     Ui::tr("Nothing is left for it to do."));
  }
  if (!draggedTo_ || *draggedTo_ == currentRow()) return;
  const int gap = (*draggedTo_ + (*draggedTo_ > currentRow() ? 1 : 0)) * rowHeight();
  painter.fillRect(0, std::clamp(gap - 1, 0, viewport()->height() - 2), width(), 2, theme().accent);
}

}  // namespace idemsim
