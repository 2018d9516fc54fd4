// An optimistic lock: UPDATE ... WHERE version = the one that was read.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class VersionSource : std::uint8_t { reread, from_caller, newer_only };

const Setting<VersionSource> kVersionSource(
    {.key = "version_check.version",
     .label = Text::tr("Version"),
     .help = Text::tr(
         "Read afresh by each execution, or sent by the caller as it was when the page opened. Or "
         "the time of the first click, so that an older value never replaces a newer."),
     .initial = "reread",
     .choices = {{"reread", Text::tr("Read each time")},
                 {"from_caller", Text::tr("From the caller")},
                 {"newer_only", Text::tr("Newer values only")}}});

const Setting<std::string> kVersionOn = settings::guardedEffect("version_check.on", kWriteEffect);

const PointSpec kReadVersion{"version_check.read", PointKind::read, Text::tr("read version")};

const CauseSpec kReread{
    "reread", Text::tr("version read again"),
    Text::tr("%1 got past %2, because the version was read again after %3 had raised it.")};

class VersionCheck final : public Defence {
 public:
  explicit VersionCheck(const DefenceSetup& setup)
      : Defence(setup),
        hasOwnVersion_(setup[kVersionOn] != kWriteEffect),
        isForCode_(setup.isReplaced),
        table_(setup.spec.name),
        read_(setup.step(kReadVersion)) {}

  void pageOpened(Browser& browser) const override {
    Request& request = browser.request();
    request.version = isForCode_ && hasOwnVersion_ ? browser.readNumberOfCode(table_, request.item)
                                                   : browser.readRow(rowFor(request)).value_or(0);
  }

  Task handle(const Context& run) const override {
    const std::optional<std::int64_t> version = co_await run.read(read_, rowFor(run.request()));
    run.request().version = version.value_or(0);
    co_return co_await run.next();
  }

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& transaction) const override {
    const Key key = rowFor(request);
    if (transaction.readForUpdate(key).value_or(0) != request.version)
      return Ruling::stop(key, Action::reject);
    if (hasOwnVersion_) transaction.put(key, request.version + 1);
    return Ruling::pass(key, &kReread);
  }

  Task afterRefusal(const Context& /*run*/) const override { co_return Answer::conflict; }

  void listOnPage(const Listing& code) const override {
    code.line("-- The page reads req.version as it opens.");
  }

  int usualSteps(const Request& /*request*/) const override { return 1; }

  void list(const Listing& code) const override {
    code.line(fmt::format("req.version = db.stock_version({})", hasOwnVersion_ ? code.table() : ""),
              read_);
    code.rest();
  }

  std::vector<std::string> listGuard(const Listing& code) const override {
    return {"if_version = req.version" + (hasOwnVersion_ ? ", table = " + code.table() : "")};
  }

  bool listRefusal(const Listing& code) const override {
    code.line("return CONFLICT");
    return true;
  }

 private:
  Key rowFor(const Request& request) const {
    return hasOwnVersion_ ? keyOf(request.item) : request.stockRow();
  }

  bool hasOwnVersion_;  // An effect other than the write has a version column of its own.
  bool isForCode_;
  std::string_view table_;
  PointId read_;
};

// UPDATE ... WHERE chosen_at <= the event's own time. The value itself tells a repeat from a tie.
class NewerOnly final : public Defence {
 public:
  using Defence::Defence;

  std::optional<Ruling> guardClick(Browser& browser) const override {
    browser.request().version = browser.began().micros();
    return std::nullopt;
  }

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& transaction) const override {
    const Key key = keyOf(request.item);
    if (transaction.readForUpdate(key) > request.version) return Ruling::stop(key, Action::skip);
    if (transaction.readForUpdate(request.valueRow()) == request.value())
      return Ruling::stop(key, Action::replay);
    transaction.put(key, request.version);
    return Ruling::pass(key);
  }

  Task afterRefusal(const Context& /*run*/) const override { co_return Answer::success; }

  std::vector<std::string> listGuard(const Listing& /*code*/) const override {
    return {"if_newer = true"};
  }

  bool listRefusal(const Listing& code) const override {
    code.line("return SUCCESS");
    return true;
  }
};

std::unique_ptr<Defence> makeVersionCheck(const DefenceSetup& setup) {
  if (setup[kVersionSource] == VersionSource::newer_only) return makeDefence<NewerOnly>(setup);
  return makeDefence<VersionCheck>(setup);
}

Placement placeVersionCheck(const LayerSettings& layer) {
  const bool rereads = layer[kVersionSource] == VersionSource::reread;
  return {.wraps = rereads ? Site::business : Site::nowhere,
          .onPage = !rereads,
          .guards = layer[kVersionOn]};
}

Text versionCheckNeeds(const LayerSettings& layer) {
  const Operation operation = layer.scenario[settings::traffic::kOperation];
  const bool onWrite = layer[kVersionOn] == kWriteEffect;
  if (layer[kVersionSource] == VersionSource::newer_only) {
    if (operation == Operation::set_value && onWrite) return {};
    return Text::tr(
        R"(Only a value can be newer. Set traffic.operation to "set_value", and guard "write".)");
  }
  if (operation == Operation::take_stock || !onWrite) return {};
  return Text::tr("A version check needs stock to take. Set traffic.operation to \"take_stock\".");
}

}  // namespace

extern const DefenceSpec kVersionCheck{
    .name = "version_check",
    .label = Text::tr("Version check"),
    .help = Text::tr("An optimistic lock: the write fails if the stock's version has changed."),
    .noun = Text::tr("the version check"),
    .verb = Text::tr("passed"),
    .settings = {&kVersionSource, &kVersionOn},
    .steps = {kReadVersion},
    .causes = {&kReread},
    .oneOfAKind = true,
    .place = placeVersionCheck,
    .unmetNeed = versionCheckNeeds,
    .make = makeVersionCheck};

}  // namespace idemsim
