#pragma once

#include "simulation/trace/episode.h"

namespace idemsim {

// One event as a sentence.
Text narrate(const Episode& episode, const Event& event);
// The sentence of a `leaked` or `wrongful` verdict's cause.
// The layer, or of code the key and the line that decided.
Text nounOf(const Episode& episode, const event::Judged& judged);
// Code answered success on behalf of another execution, and the intent was then lost.
bool promisesTooEarly(const Episode& episode, const event::Judged& judged);
Text narrateMistake(const Episode& episode, const Event& event, const event::Judged& judged);

// The events that the story turns on.
bool isKeyMoment(const Episode& episode, const Event& event);
// The key was deleted by an execution other than the one that set it.
bool isForeignDelete(const Event& event, const event::KeyChanged& changed);

}  // namespace idemsim
