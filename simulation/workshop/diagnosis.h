#pragma once

// The exercise in which a learner explains why requests were stopped.

#include <string>
#include <vector>

#include "simulation/workshop/judge.h"

namespace idemsim {

// The causes of a wrongful stop, "duplicate" and "not_allowed" for a right one, and "none".
std::vector<std::string> ticketCauses(const Catalogue& catalogue);

// What each ticket's own trace says: why it was first stopped, and whether anything was written.
std::vector<Diagnosis> diagnoseTickets(const Exercise& exercise, const Catalogue& catalogue,
                                       const Control& control = {});

Judgement judgeDiagnoses(const Exercise& exercise, const std::vector<Diagnosis>& answers,
                         const Catalogue& catalogue, const Control& control = {});

// The file that a learner hands in. Reading throws BadInput.
std::string writeDiagnoses(const std::vector<Diagnosis>& answers);
std::vector<Diagnosis> readDiagnoses(const std::string& text, const std::string& fileName,
                                     const Exercise& exercise, const Catalogue& catalogue);

}  // namespace idemsim
