#pragma once

// A document as plain parts, so that HTML and PDF hold the same. No text in it is markup.

#include <QByteArray>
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
  struct Bullets {
    QStringList items;
  };
  struct Code {
    QString text;
  };
  struct Table {
    QStringList header;
    std::vector<QStringList> rows{};
    int firstNumberColumn = -1;  // From this one on, cells stand to the right.
  };
  struct Figure {
    Picture picture;
    QString description;
  };
  using Part = std::variant<Heading, Paragraph, Bullets, Code, Table, Figure>;

  void add(Part part) { parts.push_back(std::move(part)); }

  QString title;
  QString byline;
  std::vector<Part> parts{};
};

// One file that refers to no other.
QByteArray reportHtml(const Report& report);
// A4, with text that can be searched and figures as vectors.
QByteArray reportPdf(const Report& report);

}  // namespace idemsim
