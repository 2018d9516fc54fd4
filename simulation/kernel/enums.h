#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace idemsim {

template <class Enum>
constexpr std::size_t indexOf(Enum value) {
  return static_cast<std::size_t>(value);
}

// Every enumerator from the first to `Last`, in order.
template <auto Last>
constexpr auto enumeratorsThrough() {
  std::array<decltype(Last), indexOf(Last) + 1> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<decltype(Last)>(i);
  return all;
}

// A T for each enumerator from the first to `Last`.
template <auto Last, class T>
struct EnumArray {
  std::array<T, indexOf(Last) + 1> items{};

  constexpr T& operator[](decltype(Last) key) { return items[indexOf(key)]; }
  constexpr const T& operator[](decltype(Last) key) const { return items[indexOf(key)]; }
  bool operator==(const EnumArray&) const = default;
};

// A T for each id from 0.
template <class Id, class T>
struct IdTable : std::vector<T> {
  using std::vector<T>::vector;

  T& operator[](Id id) { return std::vector<T>::operator[](indexOf(id)); }
  const T& operator[](Id id) const { return std::vector<T>::operator[](indexOf(id)); }
  Id nextId() const { return static_cast<Id>(this->size()); }
  Id add(T item) {
    this->push_back(std::move(item));
    return static_cast<Id>(this->size() - 1);
  }
};

template <class Enum>
class EnumSet {
 public:
  using Member = Enum;
  static constexpr std::size_t kCapacity = 32;

  constexpr bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr std::uint32_t bits() const { return bits_; }
  constexpr void insert(Enum value) { bits_ |= bit(value); }
  constexpr void erase(Enum value) { bits_ &= ~bit(value); }
  bool operator==(const EnumSet&) const = default;

 private:
  static constexpr std::uint32_t bit(Enum value) { return 1U << indexOf(value); }

  std::uint32_t bits_ = 0;
};

}  // namespace idemsim
