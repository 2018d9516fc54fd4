#pragma once

// Lets QCOMPARE take JSON values, and show them.

#include <nlohmann/json.hpp>

#include <QFloat16>  // Qt asks whether JSON converts to one.
#include <QTest>

template <>
inline char* QTest::toString(const nlohmann::json& t) {
  return qstrdup(t.dump().c_str());
}
