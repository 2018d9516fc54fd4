// Look for the order before making it. Nothing holds between the look and the write.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

const Setting<std::string> kSelectOn = settings::guardedEffect("select_first.on", kWriteEffect);

const PointSpec kSelectOrder{"select_first.read", PointKind::read, Text::tr("look for it")};

class SelectFirst final : public Defence {
 public:
  explicit SelectFirst(const DefenceSetup& setup)
      : Defence(setup), read_(setup.step(kSelectOrder)) {}

  Task handle(const Context& run) const override {
    const Key key = keyFor(run.request());
    if (key.isNone()) co_return co_await run.bypass(*this);
    const std::optional<std::int64_t> existing = co_await run.read(read_, key);
    if (existing) {
      run.stop(*this, key, Action::replay);
      co_return Answer::success;
    }
    run.pass(*this, key);
    co_return co_await run.next();
  }

  // The written row carries its user and request id, so a later read finds it. Nothing is checked.
  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& transaction) const override {
    if (!request.id.isNone()) transaction.put(keyFor(request), 1);
    return std::nullopt;
  }

  int usualSteps(const Request& request) const override { return request.id.isNone() ? 0 : 1; }

  void list(const Listing& code) const override {
    const ListedKey row = code.rowKey("row", {"user", "id"});
    code.line(fmt::format("if {} then return SUCCESS end",
                          row.test(fmt::format("db.get({}, {})", code.table(), row.name))),
              read_);
    code.rest();
  }

  // The look-up's own variable may be out of sight, in a transaction or in the other handler.
  std::vector<std::string> listGuard(const Listing& code) const override {
    return {
        fmt::format("table = {}, row = {}", code.table(), code.rowKey("row", {"user", "id"}).name)};
  }

 private:
  Key keyFor(const Request& request) const { return keyOf(request.id, request.user); }

  PointId read_;
};

Placement placeSelectFirst(const LayerSettings& layer) {
  return {.wraps = Site::business, .guards = layer[kSelectOn]};
}

}  // namespace

extern const DefenceSpec kSelectFirst{
    .name = "select_first",
    .label = Text::tr("Select first"),
    .help = Text::tr(
        "Looks for a committed write with this user and request id before doing the work."),
    .noun = Text::tr("the look-up"),
    .verb = Text::tr("made"),
    .settings = {&kSelectOn},
    .steps = {kSelectOrder},
    .place = placeSelectFirst,
    .make = makeDefence<SelectFirst>};

}  // namespace idemsim
