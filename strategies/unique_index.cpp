// The database refuses a second row with the same key, within the write itself.

#include "simulation/world/defence.h"

namespace idemsim {
namespace {

enum class IndexKey : std::uint8_t { user_request_id, request_id };
enum class OnConflict : std::uint8_t { return_existing, reject };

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

const PointSpec kReadExisting{"unique_index.read_back", PointKind::read, Text::tr("read existing")};

class UniqueIndex final : public Defence {
 public:
  explicit UniqueIndex(const DefenceSetup& setup)
      : Defence(setup, {.inWrite = true}),
        withUser_(setup[kIndexKey] == IndexKey::user_request_id),
        replays_(setup[kOnConflict] == OnConflict::return_existing),
        readBack_(setup.step(kReadExisting)) {}

  std::optional<Ruling> guard(const Request& request, const Grant& /*grant*/,
                              Transaction& transaction) const override {
    const Key key = keyFor(request);
    if (key.isNone()) return Ruling::bypass();  // NULLs do not collide.
    if (transaction.readForUpdate(key))
      return Ruling::stop(key, replays_ ? Action::replay : Action::reject);
    transaction.put(key, 1);
    return Ruling::pass(key);
  }

  Task afterRefusal(const Context& run) const override {
    if (!replays_) co_return Answer::rejected;
    co_await run.read(readBack_, keyFor(run.request()));
    co_return Answer::success;
  }

  void listGuard(const Listing& code) const override {
    code.line(withUser_ ? "if (user, request_id) is taken:" : "if request_id is taken:");
    if (!replays_) return code.line("  return REJECTED");
    code.line("  return db.find(request_id)", readBack_);
  }

 private:
  Key keyFor(const Request& request) const {
    return keyOf(request.id, withUser_ ? request.user : Id());
  }

  bool withUser_;
  bool replays_;
  PointId readBack_;
};

}  // namespace

extern const DefenceSpec kUniqueIndex{
    .name = "unique_index",
    .label = Text::tr("Unique index"),
    .help =
        Text::tr("The write fails if its key is taken. It cannot undo a charge made before it."),
    .noun = Text::tr("the unique index"),
    .verb = Text::tr("written"),
    .settings = {&kIndexKey, &kOnConflict},
    .steps = {kReadExisting},
    .make = makeDefence<UniqueIndex>};

}  // namespace idemsim
