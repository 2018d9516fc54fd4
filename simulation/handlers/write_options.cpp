#include "simulation/handlers/write_options.h"

#include <algorithm>
#include <array>

namespace idemsim {
namespace {

using ConditionKind = WriteCondition::Kind;

// The conditions come first, in the order of their kinds.
constexpr std::array<std::string_view, 8> kWriteOptions{
    "row", "fence", "unique", "if_unpaid", "if_version", "if_newer", "table", "outbox"};
constexpr std::array<std::string_view, 2> kProviderOptions{"key", "ttl"};

// By their places in `names`; null for one that is not given. Numbered fields are left to the
// caller.
template <std::size_t Count>
std::array<const Datum*, Count> namedOptions(CodeRun& run, const Datum& options,
                                             const std::array<std::string_view, Count>& names,
                                             bool mayBeList) {
  std::array<const Datum*, Count> given{};
  if (options.isNil()) return given;
  const auto* fields = std::get_if<Datum::Fields>(&options.value);
  if (fields == nullptr)
    run.script().refuse(Text::tr("Its options go in a table, by their names."));
  for (const Datum::Field& field : *fields) {
    const auto* name = std::get_if<std::string>(&field.name.value);
    if (name == nullptr && !mayBeList)
      run.script().refuse(Text::tr("Its options go in a table, by their names."));
    if (name == nullptr) continue;
    const auto* const found = std::ranges::find(names, *name);
    if (found == names.end()) run.script().refuse(unknownName(*name, {names.begin(), names.end()}));
    const auto* flag = std::get_if<bool>(&field.value.value);
    if (flag == nullptr || *flag)
      given.at(static_cast<std::size_t>(found - names.begin())) = &field.value;
  }
  return given;
}

std::string textOption(CodeRun& run, std::string_view name, const Datum& value) {
  if (const auto* text = std::get_if<std::string>(&value.value)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&value.value)) return std::to_string(*whole);
  run.script().refuse(Text::tr(R"(Expected a text for "%1".)").arg(name));
}

class ConditionReader {
 public:
  ConditionReader(CodeRun& run, EffectId effect, WriteOptions& read)
      : run_(run), effect_(effect), read_(read) {}

  void add(const Datum& options, std::int64_t place) {
    const auto given = namedOptions(run_, options, kWriteOptions, place == 0);
    const Datum* table = given[kWriteOptions.size() - 2];
    isBusiness_ = table == nullptr && effect_ == EffectId::write;
    table_ = table != nullptr ? textOption(run_, "table", *table)
                              : run_.world().plan().legend->effects[effect_].name;
    if (table_.empty()) run_.script().refuse(Text::tr("The table has no name."));
    for (const ConditionKind kind : enumeratorsThrough<ConditionKind::if_newer>()) {
      if (const Datum* value = given.at(indexOf(kind))) {
        WriteCondition condition{.kind = kind, .place = place};
        if (fill(condition, *value)) keep(condition);
      }
    }
    if (given.back() == nullptr) return;
    const Text& why =
        run_.program().handlerOf(run_.execution().actor().role).whyCannot[Verb::outbox];
    if (!why.empty()) run_.script().refuse(why);
    read_.withOutbox = true;
  }

 private:
  // `row` and `unique` with one key are one row, which must not collide with itself.
  void keep(const WriteCondition& condition) {
    auto& all = read_.conditions;
    const auto same = std::ranges::find_if(all, [&](const WriteCondition& each) {
      return storesRow(each) && storesRow(condition) && each.key == condition.key;
    });
    if (same == all.end()) return all.push_back(condition);
    if (same->kind == ConditionKind::unique) return;
    all.erase(same);
    all.push_back(condition);
  }
  static bool storesRow(const WriteCondition& condition) {
    return condition.kind == ConditionKind::row || condition.kind == ConditionKind::unique;
  }

  Key rowOf(std::string_view key) const { return run_.keyOf(StoreId::database, table_, key); }
  Key rowOf(Id id) const { return rowOf(run_.world().code.textOf(id)); }

  std::int64_t numberOf(const WriteCondition& condition, const Datum& value) const {
    const auto* whole = std::get_if<std::int64_t>(&value.value);
    if (whole == nullptr || !StoredValue::holds(*whole))
      run_.script().refuse(
          Text::tr(R"(Expected a whole number for "%1".)").arg(nameOf(condition.kind)));
    return *whole;
  }

  void requireOperation(const WriteCondition& condition, Operation needed) const {
    if (run_.world().rules().traffic.operation == needed) return;
    run_.script().refuse(Text::tr(R"("%1" needs traffic.operation = "%2".)")
                             .arg(nameOf(condition.kind))
                             .arg(settings::traffic::kOperation.choices[indexOf(needed)].name));
  }

  // False if it asks nothing.
  bool fill(WriteCondition& condition, const Datum& value) const {
    const Request& request = run_.context().request();
    switch (condition.kind) {
      case ConditionKind::row:
      case ConditionKind::unique:
        condition.key = rowOf(textOption(run_, nameOf(condition.kind), value));
        break;
      case ConditionKind::fence: return fillFence(condition, value);
      case ConditionKind::if_unpaid:
        if (isBusiness_) requireOperation(condition, Operation::pay_order);
        condition.key = isBusiness_ ? request.orderRow() : rowOf(request.order);
        break;
      case ConditionKind::if_version:
        if (isBusiness_) requireOperation(condition, Operation::take_stock);
        condition.key = isBusiness_ ? request.stockRow() : rowOf(request.item);
        condition.number = numberOf(condition, value);
        break;
      case ConditionKind::if_newer:
        requireOperation(condition, Operation::set_value);
        condition.key = run_.keyOf(StoreId::database, table_ + ".chosen_at",
                                   run_.world().code.textOf(request.item));
    }
    return true;
  }

  bool fillFence(WriteCondition& condition, const Datum& value) const {
    if (!std::holds_alternative<Datum::Fields>(value.value))
      run_.script().refuse(Text::tr("Expected fence = { key, number }."));
    const Datum& number = value.field({std::int64_t{2}});
    if (number.isNil()) return false;
    condition.number = numberOf(condition, number);
    condition.key = run_.keyOf(StoreId::database, table_ + ".fence",
                               textOption(run_, "fence", value.field({std::int64_t{1}})));
    return true;
  }

  CodeRun& run_;
  EffectId effect_;
  WriteOptions& read_;
  std::string table_;
  bool isBusiness_ = false;
};

}  // namespace

std::string_view nameOf(WriteCondition::Kind kind) { return kWriteOptions.at(indexOf(kind)); }

WriteOptions writeOptionsOf(CodeRun& run, EffectId effect, const Datum& options) {
  WriteOptions read;
  if (options.isNil()) return read;
  ConditionReader reader(run, effect, read);
  reader.add(options, 0);
  for (const Datum::Field& field : std::get<Datum::Fields>(options.value)) {
    const auto* place = std::get_if<std::int64_t>(&field.name.value);
    if (place != nullptr) reader.add(field.value, std::max<std::int64_t>(*place, 1));
  }
  return read;
}

IdempotencyKey providerKeyOf(CodeRun& run, EffectId effect, const Datum& options) {
  const auto [key, ttl] = namedOptions(run, options, kProviderOptions, false);
  IdempotencyKey given;
  if (key != nullptr)
    given.key =
        run.keyOf(run.world().plan().effects[effect].store, {}, textOption(run, "key", *key));
  if (ttl != nullptr) given.ttl = run.script().durationOf(*ttl);
  run.noteTimer(given.ttl);
  return given;
}

}  // namespace idemsim
