#pragma once

#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

#include "simulation/trace/keys.h"

namespace idemsim {

// Records by key, at stable addresses. An intent's own key needs no index: the intent asks for it
// once and remembers where it is.
template <class Record>
class KeyedPool {
 public:
  Record& find(const Key& key) {
    if (!isShared(key)) return make(key);
    Record*& shared = shared_[key];
    if (shared == nullptr) shared = &make(key);
    return *shared;
  }

  void forget(Record& record) {
    if (isShared(record.key)) shared_.erase(record.key);
    record.key = {};
    spare_.push_back(&record);
  }

  // From now on, any intent may ask for a key of code, its own or not.
  void shareTextKeys() {
    if (std::exchange(sharesText_, true)) return;
    for (Record& record : records_) {
      if (record.key.isText()) shared_[record.key] = &record;
    }
  }
  // If not, it can be forgotten with its intent.
  bool isShared(const Key& key) const { return !key.isOwn() || (sharesText_ && key.isText()); }
  std::size_t size() const { return made_ - spare_.size(); }

  void clear() {
    if (!shared_.empty()) shared_ = {};
    spare_.clear();
    sharesText_ = false;
    for (Record& record : records_) {
      record.key = {};
      spare_.push_back(&record);
    }
  }

 private:
  Record& make(const Key& key) {
    if (spare_.empty()) {
      spare_.push_back(&records_.emplace_back());
      ++made_;
    }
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
  std::size_t made_ = 0;
  bool sharesText_ = false;
};

}  // namespace idemsim
