#include "simulation/world/code_data.h"

#include <fmt/compile.h>

#include <charconv>
#include <cstring>

#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/world/world.h"

namespace idemsim {
namespace {

constexpr std::size_t kMostKeysOfIntent = 1000;
// A run may hold this much, and a little more for each intent that it has had.
constexpr std::size_t kMostKeys = 300'000;
constexpr std::size_t kKeysForEachIntent = 8;
constexpr std::size_t kValueBytesForEachIntent = 1024;
constexpr std::size_t kLongestShortText = 7;

// Eight bytes at a time. A result depends on it only where two texts collide.
std::uint64_t hashText(std::string_view text, std::uint64_t salt) {
  std::uint64_t hash = scramble(salt + text.size());
  std::uint64_t word = 0;
  for (; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    hash = scramble(hash ^ word);
  }
  word = 0;
  for (const char letter : text) word = word << 8U | static_cast<unsigned char>(letter);
  return scramble(hash ^ word);
}

IntentId ownerNamedIn(std::string_view text) {
  const std::size_t mark = text.find('#');
  if (mark == std::string_view::npos) return IntentId::none;
  std::uint32_t number = 0;
  std::from_chars(text.data() + mark + 1, text.data() + text.size(), number);
  return number < (1U << 30U) ? static_cast<IntentId>(number) : IntentId::none;
}

struct Measure {
  void add(const Datum& datum) {
    bytes += sizeof(Datum);
    if (const auto* text = std::get_if<std::string>(&datum.value)) {
      bytes += text->size();
      hasId |= text->find('#') != std::string::npos;
    } else if (const auto* fields = std::get_if<Datum::Fields>(&datum.value)) {
      for (const Datum::Field& field : *fields) {
        add(field.name);
        add(field.value);
      }
    }
  }

  std::size_t bytes = 2 * sizeof(Datum);  // For its place in the index.
  bool hasId = false;
};

}  // namespace

void CodeData::start(const Script& script) {
  if (!kept_.empty()) kept_.clear();
  bytes_ = intents_ = 0;
  keepsEveryKey_ = false;
  if (interpreter != nullptr) interpreter->intentFinished();
  if (world_.plan().codeCutsText || !script.intents.empty()) keepEveryKey();
}

void CodeData::keepEveryKey() {
  keepsEveryKey_ = true;
  world_.cache.keepTextKeys();
  world_.database.keepTextKeys();
}

void CodeData::intentFinished(Intent& intent) {
  if (interpreter != nullptr) interpreter->intentFinished();
  for (const StoredValue value : intent.values) {
    const auto kept = kept_.find(value.bits());
    if (keepsEveryKey_ || --kept->second.holders > 0) continue;
    bytes_ -= kept->second.bytes;
    kept_.erase(kept);
  }
  intent.values.clear();
}

std::string CodeData::textOf(Id id) const {
  const Legend& legend = *world_.plan().legend;
  if (!id.isOwn()) return legend.nameOf(id);
  const char kind = legend.idKinds[id.kind()].front();
  if (id.serial() == 0) return fmt::format(FMT_COMPILE("{}#{}"), kind, indexOf(id.owner()));
  return fmt::format(FMT_COMPILE("{}#{}.{}"), kind, indexOf(id.owner()), id.serial());
}

Key CodeData::keyOf(Intent& intent, StoreId store, std::string_view table, std::string_view text) {
  if (intent.keys.size() > kMostKeysOfIntent) {
    throw ScriptStopped(Text::tr("The code used more than %1 keys for one intent, and was stopped.")
                            .arg(groupedDigits(kMostKeysOfIntent)));
  }
  if (world_.cache.namedKeys() + world_.database.namedRows() >
      kMostKeys + kKeysForEachIntent * intents_)
    throw ScriptStopped(Text::tr("The code has stored too many keys and rows, and was stopped."));
  const Legend& legend = *world_.plan().legend;
  const IntentId owner = ownerNamedIn(text);
  if (owner != IntentId::none && owner != intent.id) keepEveryKey();
  const Key key = Key::ofText(legend.codeLayer.value_or(LayerId{}), store,
                              hashText(text, hashText(table, 0)), owner);
  if (intent.traced) legend.glossary->add(key, {excerpt(table), excerpt(text)});
  return key;
}

StoredValue CodeData::bitsOf(const Datum& value) {
  using Tag = StoredValue::Tag;
  if (value.isNil()) return {};
  if (const auto* flag = std::get_if<bool>(&value.value)) return {Tag::flag, *flag ? 1 : 0};
  const auto* integer = std::get_if<std::int64_t>(&value.value);
  if (integer != nullptr && StoredValue::holds(*integer)) return {Tag::integer, *integer};
  const auto* micros = std::get_if<Micros>(&value.value);
  if (micros != nullptr && StoredValue::holds(static_cast<std::int64_t>(*micros)))
    return {Tag::duration, static_cast<std::int64_t>(*micros)};
  const auto* text = std::get_if<std::string>(&value.value);
  if (text != nullptr && text->size() <= kLongestShortText) {
    std::int64_t packed = 1;
    for (const char letter : *text) packed = packed * 256 + static_cast<unsigned char>(letter);
    return {Tag::short_text, packed};
  }
  const std::uint64_t hash = text != nullptr ? hashText(*text, 0) : hashText(value.spelling(), 1);
  return {Tag::hashed, static_cast<std::int64_t>(scramble(hash))};
}

StoredValue CodeData::store(Intent& intent, const Key& under, const Datum& value) {
  const StoredValue stored = bitsOf(value);
  spell(intent, stored, value);
  Measure measure;
  measure.add(value);
  if (measure.hasId && !under.isOwn()) keepEveryKey();
  if (stored.tag() != StoredValue::Tag::hashed) return stored;

  Kept& kept = kept_[stored.bits()];
  if (kept.holders++ == 0) {
    kept.value = value;
    kept.bytes = measure.bytes;
    bytes_ += kept.bytes;
  }
  if (under.isOwn() && !keepsEveryKey_) intent.values.push_back(stored);
  if (bytes_ > world_.rules().limits.codeBytes + kValueBytesForEachIntent * intents_)
    throw ScriptStopped(
        Text::tr("The code has stored too much in keys and rows, and was stopped."));
  return stored;
}

void CodeData::spell(const Intent& intent, StoredValue stored, const Datum& value) const {
  if (intent.traced) world_.plan().legend->glossary->add(stored.bits(), excerpt(value.spelling()));
}

Datum CodeData::valueOf(StoredValue stored) const {
  switch (stored.tag()) {
    case StoredValue::Tag::nil: return {};
    case StoredValue::Tag::integer: return {stored.payload()};
    case StoredValue::Tag::flag: return {stored.payload() != 0};
    case StoredValue::Tag::duration: return {static_cast<Micros>(stored.payload())};
    case StoredValue::Tag::short_text: {
      std::string text;
      for (std::int64_t packed = stored.payload(); packed > 1; packed /= 256)
        text.insert(text.begin(), static_cast<char>(packed % 256));
      return {std::move(text)};
    }
    case StoredValue::Tag::hashed: break;
  }
  const auto kept = kept_.find(stored.bits());
  return kept == kept_.end() ? Datum() : kept->second.value;
}

}  // namespace idemsim
