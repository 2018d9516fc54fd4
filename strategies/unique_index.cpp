// The database refuses a second row with the same key, within the write itself.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class IndexKey : std::uint8_t { user_request_id, request_id };
enum class OnConflict : std::uint8_t { return_existing, reject };
enum class ReadBack : std::uint8_t { same_transaction, new_transaction };

const Setting<IndexKey> kIndexKey({.key = "unique_index.key",
                                   .label = Text::tr("Key"),
                                   .help = Text::tr("The columns of the index."),
                                   .initial = "user_request_id",
                                   .choices = {{"user_request_id", Text::tr("User and request id")},
                                               {"request_id", Text::tr("Request id")}}});
const Setting<OnConflict> kOnConflict(
    {.key = "unique_index.on_conflict",
     .label = Text::tr("On conflict"),
     .help = Text::tr("What the caller is told when the row exists."),
     .initial = "return_existing",
     .choices = {{"return_existing", Text::tr("Return existing")},
                 {"reject", Text::tr("Reject")}}});
const Setting<ReadBack> kReadBack(
    {.key = "unique_index.read_back",
     .label = Text::tr("Read back in"),
     .help = Text::tr("Where the existing row is read. In the transaction that met the duplicate, "
                      "the read throws on PostgreSQL and may find nothing on MySQL."),
     .initial = "same_transaction",
     .choices = {{"same_transaction", Text::tr("The same transaction")},
                 {"new_transaction", Text::tr("A new transaction")}}});

const Setting<std::string> kIndexOn = settings::guardedEffect("unique_index.on", kWriteEffect);

const PointSpec kReadExisting{"unique_index.read_back", PointKind::read, Text::tr("read existing")};

class UniqueIndex final : public Defence {
 public:
  explicit UniqueIndex(const DefenceSetup& setup)
      : Defence(setup),
        withUser_(setup[kIndexKey] == IndexKey::user_request_id),
        replays_(setup[kOnConflict] == OnConflict::return_existing),
        rollsBackFirst_(setup[kReadBack] == ReadBack::new_transaction && setup.guardsInTransaction),
        readBack_(setup.step(kReadExisting)) {}

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& transaction) const override {
    const Key key = keyFor(request);
    if (key.isNone()) return Ruling::bypass();  // NULLs do not collide.
    if (transaction.insert(key)) return Ruling::pass(key);
    return Ruling::stop(key, replays_ ? Action::replay : Action::reject);
  }

  Task afterRefusal(const Context& run) const override {
    if (!replays_) co_return Answer::rejected;
    if (rollsBackFirst_) run.rollBack();
    const std::optional<std::int64_t> row = co_await run.read(readBack_, keyFor(run.request()));
    co_return row ? Answer::success : Answer::error;
  }

  std::vector<std::string> listGuard(const Listing& code) const override {
    using Columns = std::vector<std::string_view>;
    const ListedKey key = code.rowKey("key", withUser_ ? Columns{"user", "id"} : Columns{"id"});
    return {fmt::format("table = {}, unique = {}", code.table(), key.name)};
  }

  bool listRefusal(const Listing& code) const override {
    if (replays_) {
      if (rollsBackFirst_) code.line("db.rollback()");
      code.line(fmt::format("return db.get({}, {}) and SUCCESS or ERROR", code.table(),
                            code.variable("key")),
                readBack_);
    } else {
      code.line("return REJECTED");
    }
    return true;
  }

 private:
  Key keyFor(const Request& request) const {
    return keyOf(request.id, withUser_ ? request.user : Id());
  }

  bool withUser_;
  bool replays_;
  bool rollsBackFirst_;
  PointId readBack_;
};

Placement placeUniqueIndex(const LayerSettings& layer) {
  Placement place{.guards = layer[kIndexOn]};
  if (layer[kOnConflict] == OnConflict::reject) place.unread = {&kReadBack};
  return place;
}

}  // namespace

extern const DefenceSpec kUniqueIndex{
    .name = "unique_index",
    .label = Text::tr("Unique index"),
    .help =
        Text::tr("The write fails if its key is taken. It cannot undo a charge made before it."),
    .noun = Text::tr("the unique index"),
    .verb = Text::tr("written"),
    .settings = {&kIndexKey, &kOnConflict, &kReadBack, &kIndexOn},
    .steps = {kReadExisting},
    .place = placeUniqueIndex,
    .make = makeDefence<UniqueIndex>};

}  // namespace idemsim
