#pragma once

#include <map>

#include "ui/drawing/draw_list.h"
#include "ui/web/web_json.h"

namespace idemsim {

// The theme's colours, in the order that films number them.
WebJson paletteJson(Shade shade);
std::size_t placeInPalette(Tone tone);

// Draw lists of one size, as the paths and texts that they paint. What frames share is kept once.
// The lists must be in the light theme: each colour is kept as a wash of one of its tones, so that
// the page can show it in either.
class Film {
 public:
  // `gutter` is the top left, which stays in sight when the rest scrolls.
  explicit Film(QSizeF size, QSizeF gutter = {0, 0}) : size_(size), gutter_(gutter) {}

  // `focus` is the x to keep in sight.
  void addFrame(const DrawList& list, double focus = 0);
  WebJson json() const;

 private:
  QSizeF size_;
  QSizeF gutter_;
  std::map<WebJson, std::size_t> places_;
  WebJson frames_ = WebJson::array();
};

}  // namespace idemsim
