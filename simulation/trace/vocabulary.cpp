#include "simulation/trace/vocabulary.h"

#include <vector>

namespace idemsim {

const Term& describe(Answer answer) {
  static const std::vector<Term> kTerms{
      {"timeout", Text::tr("timeout")},   {"busy", Text::tr("busy")},
      {"error", Text::tr("error")},       {"conflict", Text::tr("conflict")},
      {"rejected", Text::tr("rejected")}, {"success", Text::tr("success")}};
  return kTerms[indexOf(answer)];
}

const Term& describe(Told told) {
  static const std::vector<Term> kTerms{{"success", Text::tr("success")},
                                        {"failure", Text::tr("failure")},
                                        {"unknown", Text::tr("nothing definite")}};
  return kTerms[indexOf(told)];
}

const Term& describe(Outcome outcome) {
  static const std::vector<Term> kTerms{
      {"correct", Text::tr("Correct"), Text::tr("Done once, and the caller was told so.")},
      {"refused", Text::tr("Refused"), Text::tr("It should not be done, and it was not.")},
      {"unconfirmed", Text::tr("Unconfirmed"),
       Text::tr("Done once, but the caller never found out.")},
      {"failed", Text::tr("Failed"), Text::tr("Not done, though no defence wrongly stopped it.")},
      {"false_failure", Text::tr("False failure"),
       Text::tr("Done once, but the caller was told that it failed.")},
      {"stale", Text::tr("Stale"), Text::tr("Done once, but over a newer value.")},
      {"blocked", Text::tr("Blocked"), Text::tr("Not done, because a defence wrongly stopped it.")},
      {"partial", Text::tr("Partial"),
       Text::tr("Some of its effects happened, and some never did.")},
      {"duplicated", Text::tr("Duplicated"), Text::tr("Done more often than was wanted.")},
      {"lost", Text::tr("Lost"), Text::tr("The caller was told success, but it was never done.")}};
  return kTerms[indexOf(outcome)];
}

const Term& describe(Verdict verdict) {
  static const std::vector<Term> kTerms{
      {"passed", Text::tr("passed"), Text::tr("Let through, and it was needed.")},
      {"caught", Text::tr("caught"), Text::tr("Stopped, and it was not needed.")},
      {"leaked", Text::tr("leaked"), Text::tr("Let through, though it was not needed.")},
      {"wrongful", Text::tr("wrongly stopped"), Text::tr("Stopped, though it was needed.")},
      {"bypassed", Text::tr("bypassed"),
       Text::tr("Not checked: there was no key, or the cache was down.")}};
  return kTerms[indexOf(verdict)];
}

const Term& describe(Action action) {
  static const std::vector<Term> kTerms{{"", {}},
                                        {"replay", Text::tr("replay")},
                                        {"reject", Text::tr("reject")},
                                        {"busy", Text::tr("busy")},
                                        {"skip", Text::tr("skip")}};
  return kTerms[indexOf(action)];
}

const Term& describe(Doneness doneness) {
  static const std::vector<Term> kTerms{{"once", Text::tr("once")},
                                        {"duplicated", Text::tr("duplicated")},
                                        {"missing", Text::tr("missing")}};
  return kTerms[indexOf(doneness)];
}

}  // namespace idemsim
