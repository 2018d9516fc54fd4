#pragma once

#include <cstdint>
#include <optional>

namespace idemsim {

// A value of a handler's code, in the 64 bits that a key or a row has for it. Equal values have
// equal bits. The lowest three say whether the rest is the value itself, or its hash.
class StoredValue {
 public:
  enum class Tag : std::uint8_t { nil, integer, flag, short_text, duration, hashed };

  constexpr StoredValue() = default;
  constexpr explicit StoredValue(std::uint64_t bits) : bits_(bits) {}
  constexpr StoredValue(Tag tag, std::int64_t payload)
      : bits_(static_cast<std::uint64_t>(payload) << kTagBits | static_cast<std::uint64_t>(tag)) {}
  static constexpr StoredValue inRow(std::optional<std::int64_t> row) {
    return StoredValue(static_cast<std::uint64_t>(row.value_or(0)));
  }
  static constexpr bool holds(std::int64_t payload) {
    return StoredValue(Tag::integer, payload).payload() == payload;
  }

  constexpr bool isNil() const { return bits_ == 0; }
  constexpr Tag tag() const { return static_cast<Tag>(bits_ % (1U << kTagBits)); }
  constexpr std::int64_t payload() const { return forRow() >> kTagBits; }
  constexpr std::uint64_t bits() const { return bits_; }
  constexpr std::int64_t forRow() const { return static_cast<std::int64_t>(bits_); }

 private:
  static constexpr unsigned kTagBits = 3;

  std::uint64_t bits_ = 0;
};

}  // namespace idemsim
