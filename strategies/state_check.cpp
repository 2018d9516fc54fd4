// UPDATE ... WHERE status = 'unpaid': the order's own state is the memory.

#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class OnZeroRows : std::uint8_t { success, read_status };

const Setting<OnZeroRows> kOnZeroRows(
    {.key = "state_check.on_zero_rows",
     .label = Text::tr("If no row changed"),
     .help = Text::tr("No row changes for a paid order, and none for a cancelled one."),
     .initial = "success",
     .choices = {{"success", Text::tr("Answer success")},
                 {"read_status", Text::tr("Read the status")}}});

const Setting<std::string> kStateOn = settings::guardedEffect("state_check.on", kWriteEffect);

const PointSpec kReadStatus{"state_check.read_back", PointKind::read, Text::tr("read status")};

OrderStatus statusOf(std::optional<std::int64_t> row) {
  return row ? static_cast<OrderStatus>(*row) : OrderStatus::unpaid;
}

class StateCheck final : public Defence {
 public:
  explicit StateCheck(const DefenceSetup& setup)
      : Defence(setup),
        hasOwnStatus_(setup[kStateOn] != kWriteEffect),
        readsStatus_(setup[kOnZeroRows] == OnZeroRows::read_status),
        readBack_(setup.step(kReadStatus)) {}

  std::optional<Ruling> guard(const Request& request, std::span<const Grant> /*grants*/,
                              Transaction& transaction) const override {
    const Key key = rowFor(request);
    const OrderStatus status = statusOf(transaction.readForUpdate(key));
    if (status != OrderStatus::unpaid)
      return Ruling::stop(
          key, readsStatus_ && status == OrderStatus::cancelled ? Action::reject : Action::replay);
    if (hasOwnStatus_) transaction.put(key, static_cast<std::int64_t>(OrderStatus::paid));
    return Ruling::pass(key);
  }

  Task afterRefusal(const Context& run) const override {
    if (!readsStatus_) co_return Answer::success;
    const std::optional<std::int64_t> row = co_await run.read(readBack_, rowFor(run.request()));
    co_return statusOf(row) == OrderStatus::paid ? Answer::success : Answer::rejected;
  }

  std::vector<std::string> listGuard(const Listing& code) const override {
    return {hasOwnStatus_ ? "if_unpaid = true, table = " + code.table() : "if_unpaid = true"};
  }

  bool listRefusal(const Listing& code) const override {
    if (!readsStatus_) {
      code.line("return SUCCESS");
    } else {
      code.line(fmt::format(R"(return db.order_status({}) == "paid" and SUCCESS or REJECTED)",
                            hasOwnStatus_ ? code.table() : ""),
                readBack_);
    }
    return true;
  }

 private:
  Key rowFor(const Request& request) const {
    return hasOwnStatus_ ? keyOf(request.order) : request.orderRow();
  }

  bool hasOwnStatus_;  // An effect other than the write has a status column of its own.
  bool readsStatus_;
  PointId readBack_;
};

Text stateCheckNeeds(const LayerSettings& layer) {
  if (layer[kStateOn] != kWriteEffect ||
      layer.scenario[settings::traffic::kOperation] == Operation::pay_order)
    return {};
  return Text::tr("A state check needs an order to pay. Set traffic.operation to \"pay_order\".");
}

Placement placeStateCheck(const LayerSettings& layer) { return {.guards = layer[kStateOn]}; }

}  // namespace

extern const DefenceSpec kStateCheck{.name = "state_check",
                                     .label = Text::tr("State check"),
                                     .help = Text::tr("The write changes only an unpaid order."),
                                     .noun = Text::tr("the state check"),
                                     .verb = Text::tr("passed"),
                                     .settings = {&kOnZeroRows, &kStateOn},
                                     .steps = {kReadStatus},
                                     .place = placeStateCheck,
                                     .unmetNeed = stateCheckNeeds,
                                     .make = makeDefence<StateCheck>};

}  // namespace idemsim
