#pragma once

// What can be told of a script by reading it.

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "simulation/kernel/time.h"
#include "simulation/language/api.h"

namespace idemsim {

// So that a LineNumber can count its lines.
inline constexpr std::size_t kLongestCode = 60'000;

// Something to say of one line, or of the whole script.
struct CodeRemark {
  LineNumber line = LineNumber::none;
  Text message{};
};

// A name of the API, where the code has it.
struct ApiUse {
  const ApiEntry* entry = nullptr;
  LineNumber line = LineNumber::none;
  std::string subject{};  // Its first argument, if that is written out as text.
};

struct CodeSurvey {
  bool has(Verb verb) const;
  // Whether it names the keys of this store.
  bool keepsKeysIn(StoreId store) const;

  std::vector<ApiUse> uses;  // In the order written.
  std::vector<Duration> durations;
  std::vector<std::string> texts;
  std::set<std::string, std::less<>> words;  // Every name and text in it.
  bool cutsText = false;                     // It could make one id out of another.
};

CodeSurvey surveyOf(std::string_view code);

// What keeps it from running: its grammar, names that are nobody's, or the lack of `handle`.
std::vector<CodeRemark> mistakesIn(std::string_view code, const std::vector<std::string>& params);

// What runs, but is unlikely to do what its author meant.
std::vector<CodeRemark> doubtsAbout(std::string_view code);

// With no byte order mark, and with plain line feeds.
std::string plainCode(std::string_view text);

}  // namespace idemsim
