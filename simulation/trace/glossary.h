#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "simulation/trace/keys.h"

namespace idemsim {

// The texts behind the keys and values of a handler's code, which events hold as numbers. Traced
// runs add to it, from any thread. A number always stands for the same text.
class Glossary {
 public:
  struct KeyName {
    std::string table;  // Empty unless it is a row.
    std::string key;
  };

  void add(const Key& key, const KeyName& name) {
    const std::scoped_lock alone(mutex_);
    keys_.try_emplace({key.first, key.second}, name);
  }
  void add(std::uint64_t value, const std::string& spelling) {
    const std::scoped_lock alone(mutex_);
    values_.try_emplace(value, spelling);
  }

  // Each is empty if no traced intent has met it.
  KeyName nameOf(const Key& key) const { return find(keys_, std::pair(key.first, key.second)); }
  std::string spellingOf(std::uint64_t value) const { return find(values_, value); }

 private:
  template <class Number, class Words>
  Words find(const std::map<Number, Words>& table, const Number& number) const {
    const std::scoped_lock alone(mutex_);
    const auto found = table.find(number);
    return found == table.end() ? Words() : found->second;
  }

  mutable std::mutex mutex_;
  std::map<std::pair<Id, Id>, KeyName> keys_;
  std::map<std::uint64_t, std::string> values_;
};

}  // namespace idemsim
