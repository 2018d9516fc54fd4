#include "simulation/language/names.h"

#include <algorithm>
#include <set>

#include "simulation/language/api.h"

namespace idemsim {
namespace {

// It follows blocks, but not expressions: in doubt a name is the script's own, and the run decides.
class NameReader {
 public:
  explicit NameReader(const std::vector<CodeToken>& tokens) {
    std::ranges::copy_if(tokens, std::back_inserter(tokens_), [](const CodeToken& token) {
      return token.kind != CodeToken::Kind::comment;
    });
  }

  ScriptNames read() && {
    while (at_ < tokens_.size()) readNext();
    for (NamePath& path : names_.paths) {
      if (path.isOwn || !globals_.contains(path.root())) continue;
      path.isOwn = path.isOfFile = true;
    }
    names_.own.insert(names_.own.end(), globals_.begin(), globals_.end());
    return std::move(names_);
  }

 private:
  struct Block {
    std::string_view opener;
    std::map<std::string_view, std::string_view> locals{};  // To the API's name for it, if any.
  };

  const CodeToken& ahead(std::size_t places) const {
    static const CodeToken kNone{};
    return at_ + places < tokens_.size() ? tokens_[at_ + places] : kNone;
  }
  bool isName(std::size_t places) const { return ahead(places).kind == CodeToken::Kind::name; }
  bool isInFunction() const { return std::ranges::count(blocks_, "function", &Block::opener) > 0; }

  void declare(std::string_view name, std::string_view standsFor = {}) {
    blocks_.back().locals[name] = standsFor;
    names_.own.emplace_back(name);
    names_.hasHandle |= name == "handle" && blocks_.size() == 1;
  }

  void readNext() {
    const CodeToken& token = ahead(0);
    if (isName(0)) return readPath();
    ++at_;
    if (token.is("function")) return readFunction();
    if (token.is("local") || token.is("for")) return readLocals();
    if (token.is("do") || token.is("if") || token.is("repeat") || token.is("{"))
      blocks_.push_back({token.spelling});
    if ((token.is("end") || token.is("}")) && blocks_.size() > 1) blocks_.pop_back();
    // Its condition still sees the loop's locals.
    if (token.is("until") && blocks_.size() > 1) {
      blocks_[blocks_.size() - 2].locals.merge(blocks_.back().locals);
      blocks_.pop_back();
    }
    if (token.is("::")) at_ += 2;
    if (token.is("goto") || token.is(".") || token.is(":")) ++at_;
  }

  void readLocals() {
    if (ahead(0).is("function")) return declare(ahead(1).spelling);
    // "local cache = cache.quiet"
    if (ahead(1).is("=") && ahead(2).is("cache") && ahead(3).is(".") && ahead(4).is("quiet") &&
        !ahead(5).is(".")) {
      declare(ahead(0).spelling, "cache.quiet");
      at_ += 5;
      return;
    }
    while (isName(0)) {
      declare(ahead(0).spelling);
      at_ += ahead(1).is("<") ? 4U : 1U;
      if (!ahead(0).is(",")) return;
      ++at_;
    }
  }

  void readFunction() {
    const bool isHandle = ahead(0).is("handle");
    if (isName(0) && ahead(1).is("(") && scopeOf(ahead(0).spelling) == nullptr)
      globals_.insert(ahead(0).spelling);
    names_.hasHandle |= isHandle;
    blocks_.push_back({"function"});
    for (; at_ < tokens_.size() && !ahead(0).is("("); ++at_) {
      if (ahead(0).is(":")) declare("self");
    }
    if (isHandle && isName(1)) {
      declare(ahead(1).spelling, "req");
      at_ += 2;
    }
    for (; at_ < tokens_.size() && !ahead(0).is(")"); ++at_) {
      if (isName(0)) declare(ahead(0).spelling);
    }
  }

  const Block* scopeOf(std::string_view name) const {
    const auto found = std::find_if(blocks_.rbegin(), blocks_.rend(), [&](const Block& block) {
      return block.locals.contains(name);
    });
    return found == blocks_.rend() ? nullptr : &*found;
  }

  // After "a", as in "a = " or "a, b = ". After "a[k]" too.
  bool isAssignedTo() const {
    std::size_t places = 0;
    for (int depth = 0; at_ + places < tokens_.size() && (depth > 0 || ahead(places).is("["));
         ++places)
      depth += static_cast<int>(ahead(places).is("[")) - static_cast<int>(ahead(places).is("]"));
    while (blocks_.back().opener != "{" && ahead(places).is(",") && isName(places + 1)) places += 2;
    return ahead(places).is("=");
  }

  bool isComparedWithNumber(std::size_t places) const {
    const CodeToken& sign = ahead(places);
    return (sign.is("==") || sign.is("~=") || sign.is(">") || sign.is("<")) &&
           ahead(places + 1).kind == CodeToken::Kind::number;
  }

  // At once, or at the next use of the local that holds it.
  bool isResultTakenForCount(std::size_t start) const {
    if (!ahead(0).is("(") && !ahead(0).is("{")) return false;
    std::size_t places = 0;
    for (int depth = 0; at_ + places < tokens_.size() && (places == 0 || depth > 0); ++places) {
      const CodeToken& token = ahead(places);
      depth += static_cast<int>(token.is("(") || token.is("{")) -
               static_cast<int>(token.is(")") || token.is("}"));
    }
    if (isComparedWithNumber(places)) return true;
    if (start < 3 || !tokens_[start - 3].is("local") || !tokens_[start - 1].is("=") ||
        ahead(places).is("and") || ahead(places).is("or"))
      return false;
    while (at_ + places < tokens_.size() && !ahead(places).is(tokens_[start - 2].spelling))
      ++places;
    return isComparedWithNumber(places + 1);
  }

  void readPath() {
    const std::size_t start = at_;
    NamePath path{.parts = {ahead(0).spelling}, .line = ahead(0).line, .subject = {}};
    for (++at_; ahead(0).is(".") && isName(1); at_ += 2) path.parts.push_back(ahead(1).spelling);
    const bool isAssigned = isAssignedTo();
    if (isAssigned && blocks_.back().opener == "{") return;
    path.isChanged = isAssigned && isInFunction();
    path.isTakenForCount = isResultTakenForCount(start);
    const CodeToken& first = ahead(ahead(0).is("(") ? 1 : 0);
    if (first.kind == CodeToken::Kind::text && !ahead(2).is("..")) path.subject = first.quoted();

    const Block* scope = scopeOf(path.root());
    const std::string_view alias = scope == nullptr ? "" : scope->locals.at(path.root());
    path.isOwn = scope != nullptr && alias.empty();
    path.isOfFile = scope == &blocks_.front();
    if (alias == "req") path.parts.front() = alias;
    if (alias == "cache.quiet") {
      path.parts.front() = "quiet";
      path.parts.insert(path.parts.begin(), "cache");
    }
    if (scope == nullptr && isAssigned && path.parts.size() == 1 && !ahead(0).is("[") &&
        apiEntry(path.root()) == nullptr) {
      globals_.insert(path.root());
      names_.hasHandle |= path.root() == "handle";
    }
    names_.paths.push_back(std::move(path));
  }

  std::vector<CodeToken> tokens_;
  std::size_t at_ = 0;
  std::vector<Block> blocks_{Block{}};
  std::set<std::string_view> globals_;
  ScriptNames names_;
};

}  // namespace

ScriptNames namesIn(const std::vector<CodeToken>& tokens) { return NameReader(tokens).read(); }

}  // namespace idemsim
