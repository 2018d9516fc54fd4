#pragma once

// An exercise's answer as a browser gives it: a script, a choice for each ticket, or a list of
// edits to the starting point. Nothing but what the exercise offers can be edited, so no request
// can name a file or a part of its own. These throw BadInput.

#include "simulation/scenario/catalogue.h"
#include "ui/web/web_json.h"

namespace idemsim {

const Variant& variantOfForm(const Exercise& exercise, const WebJson& form);
// The fields to show after the form's edits.
WebJson fieldsJson(const Exercise& exercise, const WebJson& form, const Catalogue& catalogue);
// As a file would hold it.
std::string answerTextOf(const Exercise& exercise, const WebJson& form, const Catalogue& catalogue);

}  // namespace idemsim
