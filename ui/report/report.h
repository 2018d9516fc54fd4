#pragma once

// A document as plain parts, so that HTML and PDF hold the same. No text in it is markup.

#include <QByteArray>
#include <QColor>
#include <QRegularExpression>
#include <QStringList>
#include <variant>
#include <vector>

#include "ui/common/picture.h"

namespace idemsim {

struct Report {
  struct Heading {
    QString text;
    bool minor = false;
  };
  struct Paragraph {
    QString text;
    bool strong = false;
  };
  // In smaller type: how far the part before it can be trusted.
  struct Note {
    QString text;
  };
  struct Bullets {
    QStringList items;
  };
  struct Code {
    // Without blank lines around it. The first line keeps its margin.
    QString lines() const { return QString(text).remove(QRegularExpression(R"(\A\s*\n|\s+\z)")); }

    QString text;
  };
  struct Table {
    QStringList header;
    std::vector<QStringList> rows{};
    int firstNumberColumn = -1;  // From this one on, cells stand to the right.
    // For each row, the colour of a first cell that stands out in bold. Others have none.
    std::vector<QColor> emphasis{};

    QColor emphasisOf(std::size_t row) const {
      return row < emphasis.size() ? emphasis[row] : QColor();
    }
  };
  struct Figure {
    Picture picture;
    QString description;
  };
  using Part = std::variant<Heading, Paragraph, Note, Bullets, Code, Table, Figure>;
  using Parts = std::vector<Part>;

  void add(Part part) { parts.push_back(std::move(part)); }

  QString title;
  QString byline;
  Parts parts{};
  // If there are any, these come first, on a page of their own.
  Parts front{};
  bool hasManyFigures = false;  // In HTML they then give up some sharpness for size.
};

// One file that refers to no other.
QByteArray reportHtml(const Report& report);
// A4, with text that can be searched and figures as vectors.
QByteArray reportPdf(const Report& report);

}  // namespace idemsim
