#include "simulation/scenario/toml_outline.h"

#include <algorithm>
#include <map>

#include "simulation/kernel/words.h"

namespace idemsim {
namespace {

class OutlineScanner {
 public:
  explicit OutlineScanner(std::string_view text) : text_(text) {}

  TomlOutline scan() {
    accept("\xEF\xBB\xBF");
    std::string table;
    for (skipBlanks(); at_ < text_.size(); skipBlanks()) {
      if (text_[at_] == '[') {
        table = scanHeader();
      } else {
        scanAssignment(table, TomlItem::Kind::line);
      }
    }
    return std::move(outline_);
  }

 private:
  bool accept(std::string_view expected) {
    const bool found = text_.substr(at_).starts_with(expected);
    if (found) at_ += expected.size();
    return found;
  }
  bool isAtOneOf(std::string_view characters) const {
    return at_ < text_.size() && characters.find(text_[at_]) != std::string_view::npos;
  }
  void skipTo(std::string_view characters) {
    at_ = std::min(text_.find_first_of(characters, at_), text_.size());
  }

  void skipBlanks() {
    while (isAtOneOf(" \t\r\n,#")) {
      const std::size_t begin = at_++;
      if (text_[begin] != '#') continue;
      skipTo("\r\n");
      outline_.comments.push_back({begin, at_});
    }
  }

  void skipString() {
    const char quote = text_[at_];
    const std::string triple(3, quote);
    const std::string closing = accept(triple) ? triple : std::string(1, text_[at_++]);
    while (at_ < text_.size() && !accept(closing)) {
      at_ = std::min(text_.size(), at_ + (quote == '"' && text_[at_] == '\\' ? 2 : 1));
    }
    // A multi-line string may end in quotes of its own.
    while (closing == triple && isAtOneOf(closing)) ++at_;
  }

  // No name of this program holds "=" or "]", even in quotes.
  std::string scanKey(std::string_view until) {
    const std::size_t begin = at_;
    skipTo(until);
    std::string typed(text_.substr(begin, at_ - begin));
    std::erase_if(typed, [](char c) { return c == '"' || c == '\''; });
    std::string key;
    for (const std::string& part : split(typed, ".")) key = joinedKey(key, canonicalName(part));
    accept(until);
    return key;
  }

  std::string scanHeader() {
    const std::size_t begin = at_++;
    const bool repeated = accept("[");
    std::string key = scanKey("]");
    if (repeated && accept("]")) key = joinedKey(key, std::to_string(++entries_[key]));
    outline_.items.push_back({TomlItem::Kind::header, key, {begin, at_}});
    return key;
  }

  void scanAssignment(const std::string& table, TomlItem::Kind kind) {
    const std::size_t begin = at_;
    const std::string key = joinedKey(table, scanKey("="));
    skipBlanks();
    scanValue(key, kind, begin);
  }

  void scanValue(const std::string& key, TomlItem::Kind kind, std::size_t begin) {
    const std::size_t index = outline_.items.size();
    outline_.items.push_back({kind, key, {begin}, {at_}});
    if (isAtOneOf("\"'")) {
      skipString();
    } else if (accept("{")) {
      for (skipBlanks(); at_ < text_.size() && !accept("}"); skipBlanks()) {
        scanAssignment(key, TomlItem::Kind::nested);
      }
    } else if (accept("[")) {
      int number = 0;
      for (skipBlanks(); at_ < text_.size() && !accept("]"); skipBlanks()) {
        scanValue(joinedKey(key, std::to_string(++number)), TomlItem::Kind::nested, at_);
      }
    } else if (at_ < text_.size()) {
      ++at_;
      skipTo(" \t\r\n,#]}");
    }
    outline_.items[index].whole.end = outline_.items[index].value.end = at_;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::map<std::string, int> entries_;
  TomlOutline outline_;
};

}  // namespace

TomlOutline outlineOf(std::string_view toml) { return OutlineScanner(toml).scan(); }

bool isWithin(std::string_view key, std::string_view table) {
  return key.starts_with(table) && (key.size() == table.size() || key[table.size()] == '.');
}

std::string joinedKey(std::string_view table, std::string_view name) {
  return std::string(table).append(table.empty() ? "" : ".").append(name);
}

}  // namespace idemsim
