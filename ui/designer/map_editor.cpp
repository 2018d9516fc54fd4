#include "ui/designer/map_editor.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

#include "ui/common/words.h"
#include "ui/designer/part_actions.h"

namespace idemsim {

MapEditor::MapEditor(Workspace& workspace, PartSelection& selection)
    : workspace_(workspace), selection_(selection) {
  viewport()->setMouseTracking(true);
  connect(&selection, &PartSelection::changed, this, [this] {
    if (selection_.part()) exampleStop_.reset();
    viewport()->update();
  });
}

void MapEditor::offerAdditions(QPoint screenPlace) {
  additionMenu(workspace_, selection_, this)->popup(screenPlace);
}

std::vector<MapSubject> MapEditor::stops(const MapDrawing& drawn) const {
  std::vector<MapSubject> found;
  for (const MapSubject& subject : drawn.subjects) {
    const bool isNewPart =
        subject.part && std::ranges::count(found, subject.part, &MapSubject::part) == 0;
    if (isNewPart || (!subject.part && !subject.isFlow && onExample)) found.push_back(subject);
  }
  return found;
}

QPointF MapEditor::placeOf(const StepSlot& slot) const {
  const QRectF& box = mapLayout().cells[slot.after].box;
  return {box.right() + mapLayout().em * 0.9, box.center().y()};
}

std::size_t MapEditor::slotNearest(QPointF point) const {
  const std::vector<StepSlot> all = slotsOf(map());
  const auto nearest = std::ranges::min_element(
      all, {}, [&](const StepSlot& slot) { return QLineF(point, placeOf(slot)).length(); });
  return static_cast<std::size_t>(nearest - all.begin());
}

void MapEditor::decorate(MapDrawing& drawing) const {
  using Kind = DrawList::Shape::Kind;
  DrawList& list = drawing.list;
  const double em = mapLayout().em;
  const QMarginsF around(em * 0.2, em * 0.2, em * 0.2, em * 0.2);
  for (const MapSubject& subject : drawing.subjects) {
    if (subject.part && subject.part == selection_.part())
      list.panel(Kind::panel, subject.box + around, theme().ink, {}, 2);
  }
  if (const std::vector<MapSubject> all = exampleStop_ ? stops(drawing) : std::vector<MapSubject>();
      exampleStop_ && *exampleStop_ < all.size())
    list.panel(Kind::panel, all[*exampleStop_].box + around, theme().ink, {}, 2);
  const std::optional<std::size_t> dragged =
      drag_ && drag_->hasMoved ? map().find(drag_->part) : std::nullopt;
  if (!dragged) return;
  const QPointF slot = placeOf(slotsOf(map())[slotNearest(drag_->at)]);
  list.line(Kind::line, slot - QPointF(0, em * 2.4), slot + QPointF(0, em * 2.4), theme().accent,
            4);
  const MapLayout::Cell& cell = mapLayout().cells[*dragged];
  QColor wash = theme().tint(theme().accent);
  wash.setAlpha(215);
  const QRectF ghost = cell.box.translated(drag_->at - drag_->from);
  list.panel(Kind::dashed_panel, ghost, theme().accent, wash, 1.5);
  list.text(cell.title.value(0), {ghost.left() + em * 0.4, ghost.center().y()}, theme().ink,
            MapLayout::kTitle);
}

QString MapEditor::tipFor(const MapSubject& subject) const {
  if (subject.part || !onExample) return subject.words;
  return subject.words + '\n' + Ui::tr("Click to follow one of them.");
}

void MapEditor::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  const QPointF at = inDrawing(event->position());
  const MapDrawing drawn = drawing();
  const MapSubject* subject = drawn.subjectAt(at);
  exampleStop_.reset();
  if (subject != nullptr && !subject->part) {
    if (onExample) return std::function(onExample)(subject->example);
    // It is an entry in a store, or a note, of the intent that is shown.
    const auto store = std::ranges::find_if(
        drawn.subjects, [&](const MapSubject& each) { return each.part && each.box.contains(at); });
    subject = store == drawn.subjects.end() ? nullptr : &*store;
  }
  selection_.select(subject != nullptr ? subject->part : std::nullopt);
  const std::optional<std::size_t> station =
      selection_.part() ? map().find(*selection_.part()) : std::nullopt;
  if (station && map().stations[*station].place) drag_ = Drag{*selection_.part(), at, at};
}

void MapEditor::mouseMoveEvent(QMouseEvent* event) {
  const QPointF at = inDrawing(event->position());
  if (!drag_) {
    const MapDrawing drawn = drawing();
    const MapSubject* subject = drawn.subjectAt(at);
    const bool acts = subject != nullptr && (subject->part || onExample);
    return viewport()->setCursor(acts ? Qt::PointingHandCursor : Qt::ArrowCursor);
  }
  drag_->at = at;
  drag_->hasMoved =
      drag_->hasMoved || (at - drag_->from).manhattanLength() >= QApplication::startDragDistance();
  if (drag_->hasMoved) reveal({at, QSizeF()});
  viewport()->update();
}

void MapEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  viewport()->update();
  if (!drag || !drag->hasMoved) return;
  const std::size_t slot = slotNearest(drag->at);
  moveStep(drag->part, [slot](const SystemMap& now) {
    const std::vector<StepSlot> all = slotsOf(now);
    return slot < all.size() ? std::optional(all[slot]) : std::nullopt;
  });
}

// On the scenario's own map, which the one on screen may be a moment behind.
void MapEditor::moveStep(const PartId& part,
                         const std::function<std::optional<StepSlot>(const SystemMap&)>& slotIn) {
  const SystemMap now = systemMapOf(workspace_.scenario(), workspace_.catalogue());
  const std::optional<std::size_t> index = now.find(part);
  const std::optional<StepSlot> slot = index ? slotIn(now) : std::nullopt;
  if (!slot) return;
  const Station& step = now.stations[*index];
  const std::optional<Scenario> changed =
      withStepAt(workspace_.scenario(), workspace_.catalogue(), step, *slot);
  if (!changed) return;
  const bool movesOn = slot->handler == step.role && slot->place > *step.place;
  workspace_.edit(*changed, Ui::tr("Move “%1”").arg(step.title));
  // A step that a handler can have twice is known by its place.
  for (const Station& each : systemMapOf(*changed, workspace_.catalogue()).stations) {
    if (each.role == slot->handler && each.place == slot->place - (movesOn ? 1 : 0))
      selection_.select(each.id);
  }
}

void MapEditor::shiftSelected(int by) {
  if (!selection_.part()) return;
  const PartId part = *selection_.part();
  moveStep(part, [&](const SystemMap& now) -> std::optional<StepSlot> {
    const std::vector<StepSlot> all = slotsOf(now);
    const auto behind = std::ranges::find(all, *now.find(part), &StepSlot::after);
    const std::ptrdiff_t wanted = behind - all.begin() + (by < 0 ? -2 : 1);
    if (behind == all.end() || wanted < 0 || wanted >= std::ssize(all)) return std::nullopt;
    return all[static_cast<std::size_t>(wanted)];
  });
}

void MapEditor::goThroughStops(int by) {
  const std::vector<MapSubject> all = stops(drawing());
  const std::ptrdiff_t count = std::ssize(all);
  if (count == 0) return;
  std::ptrdiff_t now = by > 0 ? -1 : 0;
  if (exampleStop_) now = static_cast<std::ptrdiff_t>(*exampleStop_);
  if (selection_.part())
    now = std::ranges::find(all, selection_.part(), &MapSubject::part) - all.begin();
  const auto next = static_cast<std::size_t>((now + by + count) % count);
  selection_.select(all[next].part);
  exampleStop_ = all[next].part ? std::nullopt : std::optional(next);
  setAccessibleDescription(all[next].words);
  reveal(all[next].box);
  viewport()->update();
}

void MapEditor::enter() {
  const std::vector<MapSubject> all = stops(drawing());
  const std::optional<std::size_t> stop = std::exchange(exampleStop_, std::nullopt);
  if (stop && *stop < all.size() && onExample) return std::function(onExample)(all[*stop].example);
  Q_EMIT selection_.entered();
}

void MapEditor::removeSelected() {
  if (selection_.part()) removePart(workspace_, PartId(*selection_.part()));
}

void MapEditor::contextMenuEvent(QContextMenuEvent* event) {
  if (event->reason() == QContextMenuEvent::Mouse) {
    const MapDrawing drawn = drawing();
    const MapSubject* subject = drawn.subjectAt(inDrawing(event->pos()));
    selection_.select(subject != nullptr ? subject->part : std::nullopt);
  }
  QMenu* menu = additionMenu(workspace_, selection_, this);
  if (selection_.part() && canRemove(workspace_, *selection_.part())) {
    auto* remove = new QAction(Ui::tr("Remove"), menu);
    connect(remove, &QAction::triggered, this, &MapEditor::removeSelected);
    menu->insertAction(menu->insertSeparator(menu->actions().front()), remove);
  }
  menu->popup(event->globalPos());
}

void MapEditor::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool carries = event->modifiers().testFlag(Qt::AltModifier);
  const bool isPlain = !event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
  if (carries && (key == Qt::Key_Left || key == Qt::Key_Up)) return shiftSelected(-1);
  if (carries && (key == Qt::Key_Right || key == Qt::Key_Down)) return shiftSelected(1);
  if (!isPlain) return event->ignore();
  if (key == Qt::Key_Up || key == Qt::Key_Down) return goThroughStops(key == Qt::Key_Up ? -1 : 1);
  if (key == Qt::Key_Return || key == Qt::Key_Enter) return enter();
  if (key == Qt::Key_Delete || key == Qt::Key_Backspace) return removeSelected();
  if (key == Qt::Key_Insert || key == Qt::Key_Plus)
    return offerAdditions(mapToGlobal(QPoint(8, 0)));
  if (key != Qt::Key_Escape || !(drag_ || exampleStop_ || selection_.part()))
    return event->ignore();
  if (!std::exchange(drag_, std::nullopt)) selection_.select(std::nullopt);
  exampleStop_.reset();
  viewport()->update();
}

}  // namespace idemsim
