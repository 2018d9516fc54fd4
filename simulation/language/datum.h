#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace idemsim {

// A duration as a script reckons with it, which may be negative.
enum class Micros : std::int64_t {};

// A script's value, apart from Lua: what a key or a row can hold.
struct Datum {
  struct Field;
  using Fields = std::vector<Field>;  // Sorted by name.

  bool isNil() const { return value.index() == 0; }
  // Nil if it has none of that name.
  const Datum& field(const Datum& name) const;
  // It must be a table.
  void setField(Field field);
  // As Lua would write it. Two values are equal if this is.
  std::string spelling() const;

  std::variant<std::monostate, bool, std::int64_t, double, Micros, std::string, Fields> value;
};

struct Datum::Field {
  Datum name;
  Datum value;
};

// Numbers, then texts, each in their order.
bool comesBefore(const Datum& name, const Datum& other);

std::string formatMicros(Micros micros);

}  // namespace idemsim
