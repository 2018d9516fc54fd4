#pragma once

// Keys are integers inside the engine; text is made from them only for display.

#include <cstddef>
#include <cstdint>

#include "simulation/kernel/random.h"
#include "simulation/trace/vocabulary.h"

namespace idemsim {

// A defence may add kinds of its own after these.
enum class IdKind : std::uint8_t { none, user, item, request, token, message, page, order, text };

// A user, an item, a request id and so on. It is one intent's own, or shared by number.
class Id {
 public:
  static constexpr std::size_t kMostKinds = 32;
  static constexpr std::uint32_t kMostSerials = 1U << 28U;

  constexpr Id() = default;

  static constexpr Id own(IdKind kind, IntentId intent, std::uint32_t serial = 0) {
    return Id(tag(kind) | kOwnBit | (std::uint64_t{indexOf(intent)} << kSerialBits) | serial);
  }
  static constexpr Id shared(IdKind kind, std::int64_t number) {
    return Id(tag(kind) | static_cast<std::uint64_t>(number));
  }

  constexpr bool isNone() const { return bits_ == 0; }
  constexpr bool isOwn() const { return (bits_ & kOwnBit) != 0; }
  constexpr IdKind kind() const { return static_cast<IdKind>(bits_ >> kKindShift); }
  constexpr std::int64_t number() const { return static_cast<std::int64_t>(bits_ & (kOwnBit - 1)); }
  constexpr IntentId owner() const { return static_cast<IntentId>(number() >> kSerialBits); }
  constexpr std::int64_t serial() const { return number() & ((1 << kSerialBits) - 1); }
  constexpr std::uint64_t bits() const { return bits_; }
  constexpr auto operator<=>(const Id&) const = default;

 private:
  static constexpr int kKindShift = 59;
  static constexpr int kSerialBits = 28;
  static constexpr std::uint64_t kOwnBit = std::uint64_t{1} << 58U;

  constexpr explicit Id(std::uint64_t bits) : bits_(bits) {}
  static constexpr std::uint64_t tag(IdKind kind) {
    return std::uint64_t{indexOf(kind)} << kKindShift;
  }

  std::uint64_t bits_ = 0;
};

// A shared request id below this is scripted text; from here on they number distinct bodies.
inline constexpr std::int64_t kFirstBodyHash = std::int64_t{1} << 40;

// Whose keys these are: a layer's (by its LayerId), or one of the business's own tables.
enum class KeySpace : std::uint8_t { orders = EnumSet<LayerId>::kCapacity, stock, values, outbox };

// Names a cache entry or a database row.
struct Key {
  constexpr Key() = default;
  constexpr Key(KeySpace within, Id firstPart, Id secondPart = {})
      : space(within), first(firstPart), second(secondPart) {}

  // One that a handler's code names with text. `owner` is the intent whose id is in it, if any is.
  static constexpr Key ofText(LayerId code, StoreId store, std::uint64_t hash, IntentId owner) {
    const auto number = [](std::uint64_t bits) {
      return Id::shared(IdKind::text, static_cast<std::int64_t>(bits));
    };
    return {static_cast<KeySpace>(code),
            owner == IntentId::none ? number(hash % 4096) : Id::own(IdKind::text, owner),
            number(hash / 4096 * kMostStores + indexOf(store))};
  }
  static constexpr std::uint64_t kMostStores = 64;

  KeySpace space{};
  Pod pod = Pod::none;  // Whose memory it is in, if it is in any.
  Id first{};
  Id second{};

  constexpr bool isNone() const { return first.isNone(); }
  // No other intent can name it, so it can be forgotten with its intent.
  constexpr bool isOwn() const { return first.isOwn() || second.isOwn(); }
  constexpr bool isText() const { return first.kind() == IdKind::text; }
  constexpr StoreId storeOfText() const {
    return static_cast<StoreId>(second.bits() % kMostStores);
  }
  constexpr bool belongsToLayer() const { return space < KeySpace::orders; }
  constexpr LayerId layer() const { return static_cast<LayerId>(space); }
  constexpr auto operator<=>(const Key&) const = default;
};

struct KeyHash {
  std::size_t operator()(const Key& key) const noexcept {
    return scramble(key.first.bits() + indexOf(key.space)) + key.second.bits() +
           (indexOf(key.pod) << 32U);
  }
};

}  // namespace idemsim
