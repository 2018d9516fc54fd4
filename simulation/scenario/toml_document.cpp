#include "simulation/scenario/toml_document.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace idemsim {
namespace {

using ItemKind = TomlItem::Kind;

std::size_t endOfLine(std::string_view text, std::size_t from) {
  return std::min(text.find_first_of("\r\n", from), text.size());
}

std::size_t startOfIndent(std::string_view text, std::size_t from) {
  while (from > 0 && (text[from - 1] == ' ' || text[from - 1] == '\t')) --from;
  return from;
}

}  // namespace

TomlDocument::TomlDocument(std::string text)
    : text_(std::move(text)),
      newline_(text_.find("\r\n") == std::string::npos ? "\n" : "\r\n"),
      outline_(outlineOf(text_)) {}

const TomlItem* TomlDocument::find(std::string_view key) const {
  const auto found = std::ranges::find(outline_.items, key, &TomlItem::key);
  return found == outline_.items.end() ? nullptr : &*found;
}

bool TomlDocument::mentions(std::string_view key) const {
  return std::ranges::any_of(outline_.items,
                             [&](const TomlItem& item) { return isWithin(item.key, key); });
}

void TomlDocument::replace(TextSpan span, std::string_view with) {
  std::string converted;
  for (const char c : with) converted += c == '\n' ? newline_ : std::string(1, c);
  text_.replace(span.begin, span.end - span.begin, converted);
  outline_ = outlineOf(text_);
}

// The last header or line before the next header.
std::size_t TomlDocument::lastOfTable(std::size_t item) const {
  const std::vector<TomlItem>& items = outline_.items;
  while (items[item].kind == ItemKind::nested) --item;
  for (std::size_t next = item + 1; next < items.size() && items[next].kind != ItemKind::header;
       ++next) {
    if (items[next].kind == ItemKind::line) item = next;
  }
  return item;
}

void TomlDocument::addLine(std::size_t afterItem, const std::string& lines) {
  const std::size_t end = endOfLine(text_, outline_.items[afterItem].whole.end);
  replace({end, end}, "\n" + lines);
}

void TomlDocument::addTable(std::string_view text, std::string_view previousTable) {
  std::size_t previous = 0;
  for (std::size_t i = 0; i < outline_.items.size(); ++i) {
    if (isWithin(outline_.items[i].key, previousTable)) previous = i;
  }
  if (text.ends_with('\n')) text.remove_suffix(1);
  addLine(lastOfTable(previous), "\n" + std::string(text));
}

// A null container is the top of the file.
void TomlDocument::addTo(const TomlItem* container, const std::string& key,
                         std::string_view value) {
  const std::size_t skipped = container == nullptr ? 0 : container->key.size() + 1;
  const std::string assignment = fmt::format("{} = {}", key.substr(skipped), value);
  if (container != nullptr && container->kind != ItemKind::header) {
    const std::size_t end = startOfIndent(text_, container->value.end - 1);
    replace({end, end}, (text_[end - 1] == '{' ? " " : ", ") + assignment);
    return;
  }
  const std::size_t last = lastOfTable(
      container == nullptr ? 0 : static_cast<std::size_t>(container - outline_.items.data()));
  const std::size_t begin = outline_.items[last].whole.begin;
  const TextSpan indent{startOfIndent(text_, begin), begin};
  addLine(last, std::string(indent.of(text_)) + assignment);
}

void TomlDocument::set(const std::string& key, std::string_view value, const std::string& table,
                       std::string_view previousTable) {
  if (const TomlItem* item = find(key); item != nullptr && item->kind != ItemKind::header) {
    replace(item->value, value);
    return;
  }
  remove(key);
  const TomlItem* container = nullptr;
  bool dottedAtTop = table.empty();
  bool atTop = true;
  for (const TomlItem& item : outline_.items) {
    atTop = atTop && item.kind != ItemKind::header;
    dottedAtTop = dottedAtTop || (atTop && isWithin(item.key, table));
    const bool nearer = container == nullptr || item.key.size() > container->key.size();
    if (nearer && isWithin(key, item.key)) container = &item;
  }
  if (container == nullptr && !dottedAtTop) {
    addTable("[" + table + "]", previousTable);
    container = find(table);
  }
  addTo(container, key, value);
}

void TomlDocument::removeItem(const TomlItem& item) {
  TextSpan span = item.whole;
  const std::size_t next = std::min(text_.find_first_not_of(" \t", span.end), text_.size());
  if (item.kind == ItemKind::nested) {
    const std::size_t before = startOfIndent(text_, span.begin);
    if (text_[next] == ',') {
      span = {before, next + 1};
    } else {
      span.begin = text_[before - 1] == ',' ? before - 1 : before;
    }
    replace(span, "");
    return;
  }
  std::vector<std::string_view> comments;
  span.end = endOfLine(text_, span.end);
  for (const TextSpan comment : outline_.comments) {
    if (comment.begin >= span.begin && comment.begin < span.end) {
      comments.push_back(comment.of(text_));
    }
  }
  if (comments.empty()) {
    // The line break before it goes too, and with a header the blank line above.
    span.begin = startOfIndent(text_, span.begin);
    const bool alone = item.kind == ItemKind::header;
    const std::size_t gone = span.begin;
    for (int breaks = alone ? 2 : 1; breaks > 0 && span.begin > 0; --breaks) {
      if (text_[span.begin - 1] != '\n') break;
      span.begin -= span.begin > 1 && text_[span.begin - 2] == '\r' ? 2U : 1U;
    }
    if (span.begin == gone) span.end = std::min(text_.size(), span.end + newline_.size());
  }
  replace(span, fmt::to_string(fmt::join(comments, "\n")));
}

void TomlDocument::remove(std::string_view key) {
  // From the end, so that the entries of a list keep their numbers meanwhile.
  for (std::size_t i = outline_.items.size(); i-- > 0;) {
    const TomlItem item = outline_.items[i];
    if (isWithin(item.key, key)) removeItem(item);
  }
}

}  // namespace idemsim
