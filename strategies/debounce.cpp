// The page swallows a click that follows another too closely.

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class DebounceMode : std::uint8_t { window, until_answered };

const Setting<DebounceMode> kDebounceMode(
    {.key = "debounce.mode",
     .label = Text::tr("Mode"),
     .help = Text::tr("Swallow clicks for a fixed time, or until the last click has ended."),
     .initial = "window",
     .choices = {{"window", Text::tr("For a window")},
                 {"until_answered", Text::tr("Until answered")}}});
const Setting<Duration> kDebounceWindow(
    {.key = "debounce.window",
     .label = Text::tr("Window"),
     .help = Text::tr("A click this soon after the last one sent from the page is swallowed."),
     .initial = "300ms",
     .timer = true});

class Debounce final : public Defence {
 public:
  explicit Debounce(const DefenceSetup& setup)
      : Defence(setup),
        byWindow_(setup[kDebounceMode] == DebounceMode::window),
        window_(setup[kDebounceWindow]) {}

  std::optional<Ruling> guardClick(Browser& browser) const override {
    const Page& page = browser.page();
    const bool swallows = byWindow_ ? page.lastSent && browser.now() <= *page.lastSent + window_
                                    : !page.lastClickEnded;
    if (swallows) return Ruling::stop(keyOf(page.id), Action::skip);
    return Ruling::pass(keyOf(page.id), byWindow_ ? &cause::kExpired : &cause::kReleased);
  }

  void listOnPage(const Listing& code) const override {
    code.line(byWindow_
                  ? fmt::format("-- The page ignores a click within {}.", formatDuration(window_))
                  : "-- The page ignores a click until answered.");
  }

 private:
  bool byWindow_;
  Duration window_;
};

Placement placeDebounce(const LayerSettings& layer) {
  Placement place{.onPage = true};
  if (layer[kDebounceMode] != DebounceMode::window) place.unread = {&kDebounceWindow};
  return place;
}

}  // namespace

extern const DefenceSpec kDebounce{
    .name = "debounce",
    .label = Text::tr("Debounce"),
    .help =
        Text::tr("The page ignores a repeated click. It knows nothing of retries or other pages."),
    .noun = Text::tr("the debounce"),
    .verb = Text::tr("started"),
    .settings = {&kDebounceMode, &kDebounceWindow},
    .forPeopleOnly = true,
    .place = placeDebounce,
    .make = makeDefence<Debounce>};

}  // namespace idemsim
