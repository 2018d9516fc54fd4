// A page is given a one-time token, which its request must spend.

#include <fmt/format.h>

#include "simulation/kernel/quantities.h"
#include "simulation/world/context.h"

namespace idemsim {
namespace {

enum class TokenIssue : std::uint8_t { page, click };
enum class TokenCheck : std::uint8_t { atomic, get_then_delete, delete_after_work };

const Setting<Duration> kTokenTtl(
    {.key = "token.ttl",
     .label = Text::tr("TTL"),
     .help = Text::tr("How long a token stays valid after it is issued."),
     .initial = "30s",
     .least = "1ms",
     .timer = true});
const Setting<TokenIssue> kTokenIssue({.key = "token.issue",
                                       .label = Text::tr("Issued"),
                                       .help = Text::tr("When the page fetches a token."),
                                       .initial = "page",
                                       .choices = {{"page", Text::tr("With the page")},
                                                   {"click", Text::tr("On each click")}}});
const Setting<TokenCheck> kTokenCheck(
    {.key = "token.check",
     .label = Text::tr("Check"),
     .help = Text::tr("Whether checking and deleting the token are one step or two."),
     .initial = "atomic",
     .choices = {{"atomic", Text::tr("Atomic")},
                 {"get_then_delete", Text::tr("Get, then delete")},
                 {"delete_after_work", Text::tr("Delete after work")}}});

const PointSpec kCheckToken{"token.check", PointKind::cache, Text::tr("check token")};
const PointSpec kDeleteToken{"token.delete", PointKind::cache, Text::tr("delete token")};

class Token final : public Defence {
 public:
  explicit Token(const DefenceSetup& setup)
      : Defence(setup),
        isForCode_(setup.isReplaced),
        ttl_(setup[kTokenTtl]),
        issue_(setup[kTokenIssue]),
        mode_(setup[kTokenCheck]),
        check_(setup.step(kCheckToken)),
        delete_(setup.step(kDeleteToken)) {}

  void pageOpened(Browser& browser) const override {
    if (issue_ == TokenIssue::page) issue(browser);
  }

  std::optional<Ruling> guardClick(Browser& browser) const override {
    if (issue_ == TokenIssue::click) issue(browser);
    return std::nullopt;
  }

  Task handle(const Context& run) const override {
    const Key key = keyOf(run.request().token);
    const CacheValue user{run.request().user.bits()};
    const CacheCommand check = mode_ == TokenCheck::atomic ? CacheCommand::eraseIfOwned(key, user)
                                                           : CacheCommand::get(key);
    const CacheReply reply = co_await run.cache(check_, check);
    if (reply.down()) co_return co_await run.cacheIsDown(*this, key);
    if (!reply.done() && !(reply.found() && reply.value == user)) {
      run.stop(*this, key, Action::reject);
      co_return Answer::rejected;
    }
    run.pass(*this, key);

    if (mode_ == TokenCheck::get_then_delete) co_await run.cache(delete_, CacheCommand::erase(key));
    const Answer answer = co_await run.next();
    if (mode_ == TokenCheck::delete_after_work && answer == Answer::success)
      co_await run.cache(delete_, CacheCommand::erase(key));
    co_return answer;
  }

  void listOnPage(const Listing& code) const override {
    code.line(fmt::format("-- Each {} gets a token, cached for {}.",
                          issue_ == TokenIssue::page ? "page" : "click", formatDuration(ttl_)));
  }

  int usualSteps(const Request& /*request*/) const override {
    return mode_ == TokenCheck::atomic ? 1 : 2;
  }

  void list(const Listing& code) const override {
    // The page stores it under this name. A request with none asks the cache all the same.
    const ListedKey token{"token", false, code.facts().failsOpen};
    code.line(code.facts().mayLackToken ? R"(local token = "token:" .. (req.token or ""))"
                                        : R"(local token = "token:" .. req.token)");
    const bool isAtomic = mode_ == TokenCheck::atomic;
    code.ask(token, isAtomic ? "spent" : "owner",
             isAtomic ? "cache.delete_if(token, req.user)" : "cache.get(token)", check_);
    code.line(fmt::format("if {} then return REJECTED end",
                          token.test(isAtomic ? "not spent" : "owner ~= req.user")));
    if (mode_ == TokenCheck::get_then_delete)
      code.line(token.onlyThen("cache.delete(token)"), delete_);
    if (mode_ != TokenCheck::delete_after_work) return code.rest();
    code.restThenFinally();
    code.line(fmt::format("if {} then cache.delete(token) end", token.test("answer == SUCCESS")),
              delete_);
    code.line("return answer");
  }

 private:
  void issue(Browser& browser) const {
    if (browser.tokenKind() == TokenKind::missing) return;
    Request& request = browser.request();
    request.token = browser.freshId(IdKind::token);
    const Id owner = browser.tokenKind() == TokenKind::stolen ? Id() : request.user;
    if (isForCode_) return browser.storeForCode("token:", request.token, owner, ttl_);
    browser.storeInCache(keyOf(request.token), {owner.bits()}, ttl_);
  }

  bool isForCode_;
  Duration ttl_;
  TokenIssue issue_;
  TokenCheck mode_;
  PointId check_;
  PointId delete_;
};

Placement placeToken(const LayerSettings& /*layer*/) {
  return {.wraps = Site::service, .onPage = true};
}

}  // namespace

extern const DefenceSpec kToken{
    .name = "token",
    .label = Text::tr("Token"),
    .help = Text::tr("A one-time key in the cache, issued to the page and spent by its request."),
    .noun = Text::tr("the token"),
    .verb = Text::tr("spent"),
    .settings = {&kTokenTtl, &kTokenIssue, &kTokenCheck},
    .steps = {kCheckToken, kDeleteToken},
    .forPeopleOnly = true,
    .oneOfAKind = true,
    .place = placeToken,
    .make = makeDefence<Token>};

}  // namespace idemsim
