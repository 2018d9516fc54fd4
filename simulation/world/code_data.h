#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "simulation/language/datum.h"
#include "simulation/plan/script.h"
#include "simulation/world/stored_value.h"

namespace idemsim {

class World;
struct Intent;

// What runs a world's code, from one run to the next.
class Interpreter {
 public:
  Interpreter() = default;
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  virtual ~Interpreter() = default;

  virtual void intentFinished() = 0;
};

// Between the texts and tables of a handler's code and the numbers of the stores.
//
// An intent's own ids are spelt with "#" and its number, as in "r#12.1". A key with one in it is
// forgotten with that intent, unless another intent could come to know the id.
class CodeData {
 public:
  explicit CodeData(World& world) : world_(world) {}

  void start(const Script& script);
  void intentOpened() { ++intents_; }
  void intentFinished(Intent& intent);

  std::string textOf(Id id) const;
  // `table` is empty for a key that is no row. These two throw ScriptStopped if there are too many.
  Key keyOf(Intent& intent, StoreId store, std::string_view table, std::string_view text);
  StoredValue store(Intent& intent, const Key& under, const Datum& value);
  // To compare with what is stored.
  static StoredValue bitsOf(const Datum& value);
  Datum valueOf(StoredValue stored) const;
  // For a trace to show.
  void spell(const Intent& intent, StoredValue stored, const Datum& value) const;

  std::unique_ptr<Interpreter> interpreter;

 private:
  struct Kept {
    Datum value;
    std::size_t bytes = 0;
    std::size_t holders = 0;
  };

  void keepEveryKey();

  World& world_;
  std::unordered_map<std::uint64_t, Kept> kept_;
  std::size_t bytes_ = 0;
  std::size_t intents_ = 0;
  bool keepsEveryKey_ = false;
};

}  // namespace idemsim
