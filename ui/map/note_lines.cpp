#include "ui/map/note_lines.h"

#include <span>

namespace idemsim {

NoteLines::NoteLines(const DrawList& metrics, const std::vector<MapNote>& notes, QSizeF room,
                     double scale) {
  constexpr std::size_t kMostNotes = 8;
  constexpr int kMostLines = 3;
  for (const MapNote& note : std::span(notes).last(std::min(notes.size(), kMostNotes))) {
    const Lettering lettering{note.bold, scale};
    const double line = metrics.lineHeight(lettering);
    Wrapped wrapped{&note, {}, lettering, note.glyph ? line * 0.9 : 0, {0, 0}};
    wrapped.lines = metrics.wrapped(
        note.text, room.width() - wrapped.indent,
        std::min(kMostLines, static_cast<int>(room.height() / line + 0.01)), lettering);
    if (wrapped.lines.isEmpty()) continue;
    for (const QString& each : wrapped.lines) {
      const double wide = wrapped.indent + metrics.textBox(each, {}, lettering).width();
      wrapped.size = {std::max(wrapped.size.width(), wide), wrapped.size.height() + line};
    }
    notes_.push_back(wrapped);
  }
  while (!notes_.empty() && size().height() > room.height() + 0.01) notes_.erase(notes_.begin());
}

QSizeF NoteLines::size() const {
  QSizeF size(0, 0);
  for (const Wrapped& each : notes_)
    size = {std::max(size.width(), each.size.width()), size.height() + each.size.height()};
  return size;
}

void NoteLines::draw(DrawList& list, QPointF top,
                     const std::function<void(const MapNote&, const QRectF&)>& placed) const {
  const double left = top.x() - size().width() / 2;
  double y = top.y();
  for (const Wrapped& each : notes_) {
    const QColor colour = list.colours.*each.note->tone;
    const double line = list.lineHeight(each.lettering);
    placed(*each.note, {{left, y}, each.size});
    if (each.note->glyph)
      list.glyph(*each.note->glyph, {left + line * 0.36, y + line / 2}, line * 0.33, colour);
    for (const QString& words : each.lines) {
      list.text(words, {left + each.indent, y + line / 2}, colour, each.lettering);
      y += line;
    }
  }
}

}  // namespace idemsim
