#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "simulation/kernel/control.h"

namespace idemsim {

// How many threads share some work. `all` is one for each core.
enum class Jobs : std::uint16_t { all };

// One of those threads, from 0.
enum class Worker : std::uint16_t {};

std::size_t workerCount(Jobs jobs);

// Calls `work(index)` for every index below `count`, lowest first, reporting progress from one
// thread at a time. If calls throw, the exception of the lowest index is passed on, so the result
// does not depend on the number of threads.
void forEachIndex(std::size_t count, Jobs jobs, const Control& control,
                  const std::function<void(std::size_t)>& work);
// The same, for work that keeps something for each thread.
void forEachIndex(std::size_t count, Jobs jobs, const Control& control,
                  const std::function<void(std::size_t, Worker)>& work);

}  // namespace idemsim
