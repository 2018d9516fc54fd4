// An optimistic lock: UPDATE ... WHERE version = the one that was read.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class VersionSource : std::uint8_t { reread, from_caller };

const Setting<VersionSource> kVersionSource(
    {.key = "version_check.version",
     .label = Text::tr("Version"),
     .help = Text::tr(
         "Read afresh by each execution, or sent by the caller as it was when the page opened."),
     .initial = "reread",
     .choices = {{"reread", Text::tr("Read each time")},
                 {"from_caller", Text::tr("From the caller")}}});

const PointSpec kReadVersion{"version_check.read", PointKind::read, Text::tr("read version")};

const CauseSpec kReread{
    "reread", Text::tr("version read again"),
    Text::tr("%1 got past %2, because the version was read again after %3 had raised it.")};

class VersionCheck final : public Defence {
 public:
  explicit VersionCheck(const DefenceSetup& setup)
      : VersionCheck(setup, setup[kVersionSource] == VersionSource::reread) {}

  void pageOpened(Browser& browser) const override {
    browser.request().version = browser.readRow(browser.request().stockRow()).value_or(0);
  }

  Task handle(const Context& run) const override {
    const std::optional<std::int64_t> version = co_await run.read(read_, run.request().stockRow());
    run.request().version = version.value_or(0);
    co_return co_await run.next();
  }

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& transaction) const override {
    const Key key = request.stockRow();
    if (transaction.readForUpdate(key).value_or(0) != request.version)
      return Ruling::stop(key, Action::reject);
    return Ruling::pass(key, &kReread);
  }

  Task afterRefusal(const Context& /*run*/) const override { co_return Answer::conflict; }

  void listOnPage(const Listing& code) const override {
    code.line("on page open:");
    code.line("  version = stock.version");
  }

  int usualSteps(const Request& /*request*/) const override { return 1; }

  void list(const Listing& code) const override {
    code.line("version = db.find(stock).version", read_);
    code.rest();
  }

  void listGuard(const Listing& code) const override {
    code.line("if stock.version != version: return CONFLICT");
  }

 private:
  VersionCheck(const DefenceSetup& setup, bool rereads)
      : Defence(setup, {.wraps = rereads ? Site::business : Site::nowhere,
                        .onPage = !rereads,
                        .guards = EffectId::write}),
        read_(setup.step(kReadVersion)) {}

  PointId read_;
};

Text versionCheckNeeds(const Scenario& scenario) {
  if (scenario[settings::traffic::kOperation] == Operation::take_stock) return {};
  return Text::tr("A version check needs stock to take. Set traffic.operation to \"take_stock\".");
}

}  // namespace

extern const DefenceSpec kVersionCheck{
    .name = "version_check",
    .label = Text::tr("Version check"),
    .help = Text::tr("An optimistic lock: the write fails if the stock's version has changed."),
    .noun = Text::tr("the version check"),
    .verb = Text::tr("passed"),
    .settings = {&kVersionSource},
    .steps = {kReadVersion},
    .causes = {&kReread},
    .unmetNeed = versionCheckNeeds,
    .make = makeDefence<VersionCheck>};

}  // namespace idemsim
