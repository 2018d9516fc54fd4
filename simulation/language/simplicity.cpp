#include "simulation/language/simplicity.h"

#include <algorithm>

#include "simulation/language/tokens.h"

namespace idemsim {
namespace {

class SimplicityReader {
 public:
  explicit SimplicityReader(std::string_view script) : tokens_(tokensOf(script)) {
    std::erase_if(tokens_,
                  [](const CodeToken& token) { return token.kind == CodeToken::Kind::comment; });
  }

  bool mayLoop() const {
    constexpr std::size_t kMostTokensOfAShortScript = 1000;
    return tokens_.size() > kMostTokensOfAShortScript ||
           std::ranges::any_of(tokens_, [](const CodeToken& token) {
             return token.is("while") || token.is("for") || token.is("repeat") || token.is("goto");
           });
  }

  // It cannot if each is `handle`, or is written straight into a call that keeps it to itself.
  bool mayNameOwnFunction() const {
    for (std::ptrdiff_t i = 0; i < std::ssize(tokens_); ++i) {
      if (exposesFunction(i)) return true;
    }
    return false;
  }

  bool mayKeepState() const {
    const std::ptrdiff_t start = reads(0, {"local", "cache", "=", "cache", ".", "quiet"}) ? 6 : 0;
    if (!reads(start, {"function", "handle"})) return true;
    std::vector<std::ptrdiff_t> openers{start};
    for (std::ptrdiff_t i = start + 2; i < std::ssize(tokens_); ++i) {
      if (openers.empty() || is(i, "handle")) return true;
      if (is(i, "=") && !is(openers.back(), "{") && !followsLocals(i)) return true;
      if (is(i, "function") || is(i, "if") || is(i, "do") || is(i, "{")) openers.push_back(i);
      if (is(i, "end") || is(i, "}")) openers.pop_back();
    }
    return false;
  }

 private:
  bool is(std::ptrdiff_t place, std::string_view word) const {
    return place >= 0 && place < std::ssize(tokens_) &&
           tokens_[static_cast<std::size_t>(place)].is(word);
  }

  bool reads(std::ptrdiff_t place, std::initializer_list<std::string_view> words) const {
    return std::ranges::all_of(words, [&](std::string_view word) { return is(place++, word); });
  }

  // As in "local a, b".
  bool followsLocals(std::ptrdiff_t place) const {
    for (place -= 2; is(place, ",");) place -= 2;
    return is(place, "local");
  }

  // It stands where it cannot be given another meaning.
  bool isApiName(std::ptrdiff_t place, std::string_view followedBy) const {
    return is(place + 1, followedBy) && !is(place - 1, ".") && !is(place - 1, ":") &&
           !is(place - 1, "function");
  }

  bool exposesFunction(std::ptrdiff_t i) const {
    if (is(i, "...") || is(i, "_ENV")) return true;  // Either holds the globals.
    if (is(i, "handle")) return !is(i - 1, "function");
    if (is(i, "try")) return !isApiName(i, "(");
    if (is(i, "db")) return !isApiName(i, ".");
    return is(i, "function") && !reads(i + 1, {"handle", "("}) && !reads(i - 2, {"try", "("}) &&
           !reads(i - 4, {"db", ".", "transaction", "("});
  }

  std::vector<CodeToken> tokens_;
};

}  // namespace

Simplicity simplicityOf(std::string_view script) {
  const SimplicityReader reader(script);
  // With either of these, Lua may end a comment or a text elsewhere than its tokens do.
  if (script.find_first_of("\\\r") != std::string_view::npos || reader.mayLoop())
    return Simplicity::none;
  if (reader.mayNameOwnFunction()) return Simplicity::no_loops;
  return reader.mayKeepState() ? Simplicity::no_own_calls : Simplicity::no_state;
}

}  // namespace idemsim
