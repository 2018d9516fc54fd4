#include "simulation/kernel/text.h"

#include <utility>

namespace idemsim {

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
  if (pattern_ == nullptr) return words_;
  const std::string pattern = translate(pattern_);
  std::string result;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const bool marker = pattern[i] == '%' && pattern[i + 1] >= '1' && pattern[i + 1] <= '9';
    const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
    if (marker && argument < arguments_.size()) {
      result += arguments_[argument].translated(translate);
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

Text commaList(const std::vector<Text>& parts) { return Text::joined(parts, Text::tr("%1, %2")); }

Text sentences(const std::vector<Text>& parts) {
  //: Two whole sentences, one after the other.
  return Text::joined(parts, Text::tr("%1 %2"));
}

}  // namespace idemsim
