#include "ui/common/picture.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>
#include <algorithm>

#include "simulation/files/staged_file.h"
#include "simulation/files/well_formed.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

constexpr int kScreenDpi = 96;

void paintWith(QPainter& painter, const Picture& picture) {
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.setFont(QApplication::font());
  painter.fillRect(QRect(QPoint(), picture.size), Qt::white);
  picture.paint(painter);
}

void paintOn(QPaintDevice& device, const Picture& picture) {
  QPainter painter(&device);
  paintWith(painter, picture);
}

std::string endingOf(const std::filesystem::path& path) {
  return canonicalName(utf8Of(path.extension()));
}

}  // namespace

Picture snapshotOf(QWidget& widget) {
  const QImage image =
      pictureImage({widget.size(), [&widget](QPainter& painter) { widget.render(&painter); }});
  return {widget.size(), [image](QPainter& painter) { painter.drawImage(0, 0, image); }};
}

Picture stacked(const std::vector<Picture>& pictures) {
  QSize size(0, 0);
  for (const Picture& each : pictures)
    size = {std::max(size.width(), each.size.width()), size.height() + each.size.height()};
  return {size, [pictures](QPainter& painter) {
            int top = 0;
            for (const Picture& each : pictures) {
              painter.save();
              painter.translate(0, top);
              each.paint(painter);
              painter.restore();
              top += each.size.height();
            }
          }};
}

QImage pictureImage(const Picture& picture, double scale) {
  QImage image(picture.size * scale, QImage::Format_RGB32);
  image.setDevicePixelRatio(scale);
  paintOn(image, picture);
  return image;
}

QByteArray picturePng(const Picture& picture) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  pictureImage(picture).save(&buffer, "PNG");
  return buffer.data();
}

QByteArray smallPicturePng(const Picture& picture) {
  constexpr qsizetype kMostColours = 48;
  const QImage image = pictureImage(picture, 1);
  // Flat areas keep their own colours, and the edges of letters take the nearest of them.
  QHash<QRgb, int> counts;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) ++counts[image.pixel(x, y)];
  }
  QList<QRgb> colours = counts.keys();
  std::ranges::sort(colours, std::greater(),
                    [&](QRgb each) { return std::pair(counts[each], each); });
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  image.convertToFormat(QImage::Format_Indexed8, colours.mid(0, kMostColours))
      .save(&buffer, "PNG", 0);
  return buffer.data();
}

QByteArray pictureSvg(const Picture& picture) {
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setResolution(kScreenDpi);
  svg.setSize(picture.size);
  svg.setViewBox(QRect(QPoint(), picture.size));
  svg.setTitle("idemsim");
  paintOn(svg, picture);
  return QByteArray::fromStdString(wellFormedXmlText(buffer.data().toStdString()));
}

QByteArray picturesPdf(const std::vector<Picture>& pages) {
  constexpr double kPointsPerPixel = 72.0 / kScreenDpi;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setResolution(kScreenDpi);
  pdf.setPageSize(QPageSize(QSizeF(pages.front().size) * kPointsPerPixel, QPageSize::Point, {},
                            QPageSize::ExactMatch));
  pdf.setPageMargins({});
  QPainter painter(&pdf);
  for (const Picture& page : pages) {
    if (&page != &pages.front()) pdf.newPage();
    paintWith(painter, page);
  }
  painter.end();
  return buffer.data();
}

bool isPictureTarget(const std::filesystem::path& path) {
  const std::string ending = endingOf(path);
  return ending == ".png" || ending == ".svg" || ending == ".pdf";
}

void savePicture(const Picture& picture, const std::filesystem::path& path) {
  const std::string ending = endingOf(path);
  const auto encode = ending == ".svg" ? pictureSvg : picturePng;
  writeFileAtomically(path,
                      (ending == ".pdf" ? picturesPdf({picture}) : encode(picture)).toStdString());
}

void copyPicture(const Picture& picture) {
  QApplication::clipboard()->setImage(pictureImage(picture));
}

}  // namespace idemsim
