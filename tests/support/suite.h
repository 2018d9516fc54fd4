#pragma once

// A test file holds one QTest class, and ends:
//
//   IDEMSIM_SUITE(CacheTest)
//   }  // namespace idemsim
//   #include "cache_test.moc"
//
// `engine_tests world/cache [QTEST ARGUMENTS]` then runs it; with no arguments, every suite runs.
// moc knows no raw strings: one with an odd number of quotes hides the class, and linking fails.

#include <QTest>
#include <memory>
#include <string>
#include <string_view>

#define IDEMSIM_SUITE(Class)                                      \
  const bool kRegistered##Class = ::idemsim::test::registerSuite( \
      __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

// Compares any two kinds of standard string, and shows both if they differ.
#define COMPARE_TEXT(actual, expected) \
  QCOMPARE(::idemsim::test::qt(actual), ::idemsim::test::qt(expected))

#define VERIFY_CONTAINS(text, part)                                       \
  QVERIFY2(::idemsim::test::qt(text).contains(::idemsim::test::qt(part)), \
           qPrintable(::idemsim::test::qt(text)))

namespace idemsim::test {

bool registerSuite(const char* file, std::unique_ptr<QObject> (*make)());
// Returns the process's exit status.
int runSuites(QStringList arguments);

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), std::ssize(text));
}

}  // namespace idemsim::test
