#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace idemsim {

// Words for a person: an English pattern and its arguments, put into a language only when shown.
// lupdate collects each `Text::tr("...")` under the context "idemsim::Text".
class Text {
 public:
  using Translator = std::function<std::string(const char* pattern)>;

  Text() = default;

  // `%1` to `%9` in the pattern stand for the arguments given with `arg`.
  static Text tr(const char* pattern);
  // The user's own words, or a name that no language changes.
  static Text verbatim(std::string_view words);
  // A name that the user gave. "shipment / 发货" is the first in English and the second in Chinese.
  static Text givenName(std::string_view words);
  // The parts one after another; `glue` is a pattern such as "%1, %2".
  static Text joined(const std::vector<Text>& parts, const Text& glue);

  [[nodiscard]] Text arg(Text value) const;
  [[nodiscard]] Text arg(std::string_view words) const { return arg(verbatim(words)); }
  template <std::integral Number>
  [[nodiscard]] Text arg(Number number) const {
    return arg(std::to_string(number));
  }

  bool empty() const { return pattern_ == nullptr && words_.empty(); }
  std::string english() const;
  std::string translated(const Translator& translate) const;

 private:
  const char* pattern_ = nullptr;
  std::string words_;
  std::vector<Text> arguments_;  // With no pattern: the Chinese for the words, if any.
};

// "a, b, c"
Text commaList(const std::vector<Text>& parts);
Text sentences(const std::vector<Text>& parts);

}  // namespace idemsim
