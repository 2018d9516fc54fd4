#pragma once

// The words that a picture or a pane shows.

#include <QTreeWidget>
#include <algorithm>

#include "ui/timeline/draw_list.h"

namespace idemsim::test {

inline std::vector<DrawList::Shape> wordsOn(const DrawList& list) {
  std::vector<DrawList::Shape> words;
  std::ranges::copy_if(list.shapes, std::back_inserter(words), [](const DrawList::Shape& shape) {
    return shape.kind == DrawList::Shape::Kind::text || shape.kind == DrawList::Shape::Kind::label;
  });
  return words;
}

inline QString allWordsOn(const DrawList& list) {
  QString all;
  for (const DrawList::Shape& shape : wordsOn(list)) all += shape.text + "\n";
  return all;
}

// The first text that leaves the picture or touches another.
inline QString firstClash(const DrawList& list, QSizeF size) {
  const std::vector<DrawList::Shape> words = wordsOn(list);
  for (const DrawList::Shape& one : words) {
    if (!QRectF({-1, -1}, size + QSizeF(2, 2)).contains(one.box)) return one.text + " is clipped";
    for (const DrawList::Shape& other : words) {
      if (&one != &other && one.box.adjusted(0, 1.5, 0, -1.5).intersects(other.box))
        return one.text + " covers " + other.text;
    }
  }
  return {};
}

inline QStringList columnOf(QTreeWidget& tree, int part) {
  QStringList lines;
  for (int i = 0; i < tree.topLevelItemCount(); ++i) lines << tree.topLevelItem(i)->text(part);
  return lines;
}

}  // namespace idemsim::test
