#pragma once

// Each test here runs on the model and on a real server, and expects the same of both.

#include <QTest>
#include <cstdint>
#include <exception>

namespace idemsim::test {

enum class Side : std::uint8_t { model, server };

inline void addBothSides() {
  QTest::addColumn<Side>("side");
  QTest::newRow("model") << Side::model;
  QTest::newRow("server") << Side::server;
}

// Fails this row with the exception's message, where QTest would abort the whole suite.
template <class Play>
auto failingOnException(Play play) -> decltype(play()) {
  try {
    return play();
  } catch (const std::exception& error) {
    QTest::qFail(error.what(), __FILE__, __LINE__);
    return {};
  }
}

}  // namespace idemsim::test
