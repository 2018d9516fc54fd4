#include "simulation/kernel/text.h"

#include <algorithm>
#include <utility>

namespace idemsim {
namespace {

bool isLatinOrDigit(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= 'a' && byte <= 'z');
}

// In UTF-8, the three bytes of a Chinese character start with one of these. Punctuation does not.
bool startsChinese(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return value >= 0xe4 && value <= 0xe9;
}

// Chinese is set with a space beside a Latin word or a number and with none elsewhere, and a
// pattern cannot know which its argument will be.
void appendSpaced(std::string& whole, std::string_view part) {
  if (!whole.empty() && !part.empty()) {
    const bool afterChinese = whole.size() >= 3 && startsChinese(whole[whole.size() - 3]);
    if (afterChinese ? isLatinOrDigit(part.front())
                     : isLatinOrDigit(whole.back()) && startsChinese(part.front()))
      whole += ' ';
  }
  whole += part;
}

}  // namespace

Text Text::tr(const char* pattern) {
  Text text;
  text.pattern_ = pattern;
  return text;
}

Text Text::verbatim(std::string_view words) {
  Text text;
  text.words_ = words;
  return text;
}

Text Text::givenName(std::string_view words) {
  constexpr std::string_view kBetween = " / ";
  const std::size_t at = words.find(kBetween);
  if (at == 0 || at == std::string_view::npos) return verbatim(words);
  const std::string_view english = words.substr(0, at);
  const std::string_view chinese = words.substr(at + kBetween.size());
  if (std::ranges::any_of(english, startsChinese) || std::ranges::none_of(chinese, startsChinese))
    return verbatim(words);
  return verbatim(english).arg(chinese);
}

Text Text::joined(const std::vector<Text>& parts, const Text& glue) {
  Text whole;
  for (const Text& part : parts) {
    if (part.empty()) continue;
    whole = whole.empty() ? part : glue.arg(std::move(whole)).arg(part);
  }
  return whole;
}

Text Text::arg(Text value) const {
  Text text = *this;
  text.arguments_.push_back(std::move(value));
  return text;
}

std::string Text::english() const {
  return translated([](const char* pattern) { return std::string(pattern); });
}

std::string Text::translated(const Translator& translate) const {
  if (pattern_ == nullptr) {
    //: The code of the language.
    const bool isChinese = !arguments_.empty() && translate(Text::tr("en").pattern_) == "zh";
    return isChinese ? arguments_.front().words_ : words_;
  }
  const std::string pattern = translate(pattern_);
  std::string result;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const bool marker = pattern[i] == '%' && pattern[i + 1] >= '1' && pattern[i + 1] <= '9';
    const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
    if (marker && argument < arguments_.size()) {
      appendSpaced(result, std::string_view(pattern).substr(copied, i - copied));
      appendSpaced(result, arguments_[argument].translated(translate));
      copied = ++i + 1;
    }
  }
  appendSpaced(result, std::string_view(pattern).substr(copied));
  return result;
}

Text commaList(const std::vector<Text>& parts) { return Text::joined(parts, Text::tr("%1, %2")); }

Text sentences(const std::vector<Text>& parts) {
  //: Two whole sentences, one after the other.
  return Text::joined(parts, Text::tr("%1 %2"));
}

}  // namespace idemsim
