#pragma once

// The words that a picture or a pane shows.

#include <QPainterPath>
#include <QTreeWidget>
#include <algorithm>

#include "ui/drawing/draw_list.h"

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

// By Qt's own geometry, and not by that which placed the labels.
inline bool liesAcross(const DrawList::Shape& arrow, const QRectF& words) {
  const QPolygonF points =
      arrow.points.isEmpty() ? QPolygonF({arrow.line().p1(), arrow.line().p2()}) : arrow.points;
  if (!points.boundingRect().adjusted(-20, -20, 20, 20).intersects(words)) return false;
  QPainterPath path;
  path.addPolygon(points);
  QPainterPathStroker stroker;
  stroker.setWidth(arrow.weight);
  stroker.setCapStyle(Qt::FlatCap);
  return stroker.createStroke(path).intersects(words.adjusted(0, 1.5, 0, -1.5));
}

// What scrolls under a heading is painted over with paper.
inline bool isPaintedOver(const DrawList& list, const DrawList::Shape& under,
                          const DrawList::Shape& words) {
  return &under < &words && std::any_of(&under, &words, [&](const DrawList::Shape& between) {
    return between.kind == DrawList::Shape::Kind::fill && between.colour == list.colours.paper &&
           between.box.contains(words.box.adjusted(0, 1.5, 0, -1.5));
  });
}

inline QString firstWordsAcrossAnArrow(const DrawList& list) {
  using Kind = DrawList::Shape::Kind;
  for (const DrawList::Shape& words : list.shapes) {
    if (words.kind != Kind::text && words.kind != Kind::label) continue;
    for (const DrawList::Shape& arrow : list.shapes) {
      if ((arrow.kind == Kind::arrow || arrow.kind == Kind::ribbon) &&
          liesAcross(arrow, words.box) && !isPaintedOver(list, arrow, words))
        return words.text + " lies across an arrow";
    }
  }
  return {};
}

// The first text that leaves the picture, or touches another or an arrow.
inline QString firstClash(const DrawList& list, QSizeF size) {
  const std::vector<DrawList::Shape> words = wordsOn(list);
  for (const DrawList::Shape& one : words) {
    if (!QRectF({-1, -1}, size + QSizeF(2, 2)).contains(one.box)) return one.text + " is clipped";
    for (const DrawList::Shape& other : words) {
      if (&one != &other && one.box.adjusted(0, 1.5, 0, -1.5).intersects(other.box))
        return one.text + " covers " + other.text;
    }
  }
  return firstWordsAcrossAnArrow(list);
}

inline QStringList columnOf(QTreeWidget& tree, int part) {
  QStringList lines;
  for (int i = 0; i < tree.topLevelItemCount(); ++i) lines << tree.topLevelItem(i)->text(part);
  return lines;
}

}  // namespace idemsim::test
