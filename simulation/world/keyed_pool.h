#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "simulation/trace/keys.h"

namespace idemsim {

// Records by key, at stable addresses. An intent's own key needs no index: the intent asks for it
// once and remembers where it is.
template <class Record>
class KeyedPool {
 public:
  Record& find(const Key& key) {
    if (!isIndexed(key)) return make(key);
    Record*& shared = shared_[key];
    if (shared == nullptr) shared = &make(key);
    return *shared;
  }

  void forget(Record& record) {
    if (isIndexed(record.key)) shared_.erase(record.key);
    spare_.push_back(&record);
  }

  std::size_t indexed() const { return shared_.size(); }

  void clear() {
    if (!shared_.empty()) shared_ = {};
    spare_.clear();
    for (Record& record : records_) spare_.push_back(&record);
  }

 private:
  // Code can name any key, its own or not.
  static bool isIndexed(const Key& key) { return !key.isOwn() || key.isText(); }

  Record& make(const Key& key) {
    if (spare_.empty()) spare_.push_back(&records_.emplace_back());
    Record& record = *spare_.back();
    spare_.pop_back();
    static const Record kBlank{};
    record = kBlank;
    record.key = key;
    return record;
  }

  std::deque<Record> records_;
  std::vector<Record*> spare_;
  std::unordered_map<Key, Record*, KeyHash> shared_;
};

}  // namespace idemsim
