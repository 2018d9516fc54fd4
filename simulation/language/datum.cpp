#include "simulation/language/datum.h"

#include <fmt/format.h>

#include <algorithm>

#include "simulation/kernel/overloaded.h"
#include "simulation/kernel/quantities.h"

namespace idemsim {
namespace {

std::string quotedForLua(const std::string& text) {
  std::string spelt = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') spelt += '\\';
    spelt += letter;
  }
  return spelt + '"';
}

std::string spellingOfTable(const Datum::Fields& fields) {
  std::string spelt;
  for (const Datum::Field& field : fields) {
    const auto* name = std::get_if<std::string>(&field.name.value);
    const bool isPlain =
        name != nullptr && !name->empty() &&
        name->find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
    spelt +=
        fmt::format("{}{} = {}", spelt.empty() ? "" : ", ",
                    isPlain ? *name : "[" + field.name.spelling() + "]", field.value.spelling());
  }
  return spelt.empty() ? "{}" : "{ " + spelt + " }";
}

}  // namespace

bool comesBefore(const Datum& name, const Datum& other) {
  if (name.value.index() != other.value.index()) return name.value.index() < other.value.index();
  if (const auto* text = std::get_if<std::string>(&name.value))
    return *text < std::get<std::string>(other.value);
  return std::get<std::int64_t>(name.value) < std::get<std::int64_t>(other.value);
}

const Datum& Datum::field(const Datum& name) const {
  static const Datum kNil;
  const auto* fields = std::get_if<Fields>(&value);
  if (fields == nullptr) return kNil;
  const auto found = std::ranges::lower_bound(*fields, name, comesBefore, &Field::name);
  return found == fields->end() || comesBefore(name, found->name) ? kNil : found->value;
}

void Datum::setField(Field field) {
  auto& fields = std::get<Fields>(value);
  const auto place = std::ranges::lower_bound(fields, field.name, comesBefore, &Field::name);
  if (place == fields.end() || comesBefore(field.name, place->name)) {
    fields.insert(place, std::move(field));
  } else {
    *place = std::move(field);
  }
}

std::string Datum::spelling() const {
  return std::visit(Overloaded{[](std::monostate) { return std::string("nil"); },
                               [](Micros micros) { return formatMicros(micros); },
                               [](const std::string& text) { return quotedForLua(text); },
                               [](const Fields& fields) { return spellingOfTable(fields); },
                               [](auto plain) { return fmt::to_string(plain); }},
                    value);
}

std::string formatMicros(Micros micros) {
  const auto count = static_cast<std::int64_t>(micros);
  if (count == 0) return "0s";
  return (count < 0 ? "-" : "") + formatDuration(Duration::fromMicros(std::abs(count)));
}

}  // namespace idemsim
