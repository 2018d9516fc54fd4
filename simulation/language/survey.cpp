#include "simulation/language/survey.h"

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/quantities.h"
#include "simulation/kernel/words.h"
#include "simulation/language/grammar.h"
#include "simulation/language/names.h"

namespace idemsim {
namespace {

// As much of the path as the API has, and with it the part that the API lacks, if any.
struct Resolved {
  const ApiEntry* entry = nullptr;
  std::string unknown{};
};

Resolved resolve(const NamePath& path) {
  Resolved resolved;
  std::string name;
  for (const std::string_view part : path.parts) {
    name += (name.empty() ? "" : ".") + std::string(part);
    const ApiEntry* entry = apiEntry(name);
    if (entry == nullptr) return {resolved.entry, name};
    resolved.entry = entry;
    if (!entry->isTable) break;
  }
  return resolved;
}

bool returnsFlag(Verb verb) {
  return (verb >= Verb::set && verb <= Verb::renew_if) ||
         (verb >= Verb::row_insert && verb <= Verb::row_delete) ||
         (verb >= Verb::write && verb <= Verb::effect) || verb == Verb::expire;
}

void addIfDuration(std::string_view text, std::vector<Duration>& durations) {
  if (text.empty() || text.front() < '0' || text.front() > '9') return;
  try {
    durations.push_back(parseDuration(text));
  } catch (const BadInput&) {
    return;  // It is other text.
  }
}

}  // namespace

bool CodeSurvey::has(Verb verb) const {
  return std::ranges::any_of(uses, [&](const ApiUse& use) { return use.entry->verb == verb; });
}

bool CodeSurvey::keepsKeysIn(StoreId store) const {
  const char* table = store == StoreId::memory ? "memory" : "db.keys";
  return std::ranges::any_of(uses, [&](const ApiUse& use) {
    return use.entry->name.starts_with(store == StoreId::cache ? "cache" : table);
  });
}

CodeSurvey surveyOf(std::string_view code) {
  const std::vector<CodeToken> tokens = tokensOf(code.substr(0, kLongestCode));
  CodeSurvey survey;
  for (const NamePath& path : namesIn(tokens).paths) {
    const ApiEntry* entry = path.isOwn ? nullptr : resolve(path).entry;
    if (entry != nullptr) survey.uses.push_back({entry, path.line, std::string(path.subject)});
  }
  for (const CodeToken& token : tokens) {
    survey.cutsText |= token.is("sub") || token.is("char") || token.is("reverse");
    if (token.kind == CodeToken::Kind::name) survey.words.emplace(token.spelling);
    // As an option of a write, it is no call.
    if (token.is("outbox") && &token != &tokens.back() && std::next(&token)->is("=") &&
        &token != &tokens.front() && !std::prev(&token)->is("local"))
      survey.uses.push_back({apiEntry("outbox"), token.line});
    if (token.kind != CodeToken::Kind::text) continue;
    survey.cutsText |= token.quoted().find('#') != std::string_view::npos;
    survey.texts.emplace_back(token.quoted());
    survey.words.emplace(token.quoted());
    addIfDuration(token.quoted(), survey.durations);
  }
  std::ranges::stable_sort(survey.uses, {}, &ApiUse::line);
  return survey;
}

std::vector<CodeRemark> mistakesIn(std::string_view code, const std::vector<std::string>& params) {
  constexpr std::size_t kMostMistakes = 20;
  if (code.size() > kLongestCode)
    return {{{}, Text::tr("Expected code of at most %1 bytes.").arg(groupedDigits(kLongestCode))}};
  const std::vector<CodeToken> tokens = tokensOf(code);
  for (const CodeToken& token : tokens) {
    if (token.is("_ENV")) return {{token.line, whyUnknown(token.spelling)}};
  }
  if (std::optional<CodeRemark> mistake = mistakeOfGrammar(code)) return {std::move(*mistake)};
  std::vector<std::string> known;
  for (const std::string& param : params) known.push_back("param." + param);
  const ScriptNames names = namesIn(tokens);
  std::vector<CodeRemark> mistakes;
  for (const NamePath& path : names.paths) {
    if (mistakes.size() == kMostMistakes) break;
    const auto [entry, unknown] = path.isOwn ? Resolved() : resolve(path);
    if (path.isTakenForCount && entry != nullptr && returnsFlag(entry->verb))
      mistakes.push_back(
          {path.line,
           Text::tr("%1 returns true or false, and no count of rows or keys.").arg(entry->name)});
    if (unknown.empty() || std::ranges::count(known, canonicalName(unknown)) > 0) continue;
    std::vector<std::string> others;
    if (path.root() == "param") others = known;
    if (unknown == path.root()) others = names.own;
    mistakes.push_back({path.line, whyUnknown(unknown, others)});
  }
  if (!names.hasHandle)
    mistakes.push_back(
        {LineNumber{1}, Text::tr(R"x(Expected "function handle(req)", and its "end".)x")});
  return mistakes;
}

std::vector<CodeRemark> doubtsAbout(std::string_view code) {
  std::vector<CodeRemark> doubts;
  std::set<std::string_view> told;
  for (const NamePath& path : namesIn(tokensOf(code.substr(0, kLongestCode))).paths) {
    if (!path.isOfFile || !path.isChanged || !told.insert(path.root()).second) continue;
    doubts.push_back(
        {path.line, Text::tr(R"(Each execution has its own "%1". To remember something )"
                             R"(on the node, use memory.set.)")
                        .arg(excerpt(path.root()))});
  }
  return doubts;
}

std::string plainCode(std::string_view text) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::string code;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!text.substr(i).starts_with("\r\n")) code += text[i] == '\r' ? '\n' : text[i];
  }
  return trimmed(code).empty() ? "" : code;
}

}  // namespace idemsim
