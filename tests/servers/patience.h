#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>
#include <chrono>
#include <stdexcept>
#include <string>

namespace idemsim::test {

// Only a failing test waits this long, so it can be generous to a busy machine.
inline constexpr std::chrono::seconds kPatience{90};

// Keeps Qt's sockets going meanwhile. Throws if `happened` never holds.
template <class Condition>
void waitUntil(const std::string& what, Condition happened) {
  for (const QDeadlineTimer patience(kPatience); !happened(); QThread::msleep(2)) {
    if (patience.hasExpired()) throw std::runtime_error("gave up waiting until " + what);
    QCoreApplication::processEvents();
  }
}

}  // namespace idemsim::test
