#pragma once

#include <QImage>
#include <QPainter>
#include <filesystem>
#include <functional>

namespace idemsim {

// Anything that can be drawn again on any device. It must keep within its size without clipping,
// which SVG ignores.
struct Picture {
  QSize size;
  std::function<void(QPainter&)> paint;
};

// The widget's pixels as they are now.
Picture snapshotOf(QWidget& widget);
// One above the other.
Picture stacked(const std::vector<Picture>& pictures);

QImage pictureImage(const Picture& picture, double scale = 2);
QByteArray picturePng(const Picture& picture);
// At its own size and in a few colours: about a tenth of the bytes.
QByteArray smallPicturePng(const Picture& picture);
QByteArray pictureSvg(const Picture& picture);
// A page for each, the size of the first.
QByteArray picturesPdf(const std::vector<Picture>& pages);

// By the ending: .png, .svg or .pdf.
bool isPictureTarget(const std::filesystem::path& path);
// Throws WriteFailed.
void savePicture(const Picture& picture, const std::filesystem::path& path);
void copyPicture(const Picture& picture);

}  // namespace idemsim
