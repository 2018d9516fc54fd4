#include "simulation/samples/latency_fit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class LatencyFitTest : public QObject {
  Q_OBJECT

  // The samples in order, or why the file was refused.
  static std::string readAs(const std::string& text, const std::string& column = "",
                            const std::string& unit = "") {
    try {
      const SampleFile file = parseSampleFile(text, "f.csv");
      std::vector<std::string> all;
      for (const Duration each : readSamples(file, {column, unit}).sorted)
        all.push_back(formatDuration(each));
      return fmt::to_string(fmt::join(all, " "));
    } catch (const BadInput& bad) {
      return bad.what();
    }
  }
  static LatencyFit fitOf(std::vector<Duration> samples) {
    std::ranges::sort(samples);
    return fitLatency({.sorted = samples});
  }
  static Delay delayFrom(std::string_view typed) {
    return std::get<Delay>(parseValue(settings::service::kWork, typed));
  }

 private Q_SLOTS:
  void filesAsPeopleSaveThemGiveTheSameSamples() {
    for (const char* text : {
             "id,latency_ms\n1,1234.5\n2,12\n",
             "\xEF\xBB\xBFLatency (ms)\r\n1234.5\r\n\r\n12",
             "id;Duration [ms]\r1;1.234,5\r2;12\r",
             "latencyMs\n1234,5\n12\n",
             "Checkout, May\nExported,2024\n,\npath,latency ms\n\"/a,\nb\",\"1,234.5\"\n/c,12\n,\n",
             "id\tlatency_ms\n1\t1 234,5\n2\tNA\nid\tlatency_ms\n3\t1,2E+01\nTotal\t1246,5\n",
             "took\n1.2345 s\n12ms\n",
             "timestamp_ms,耗时（毫秒）\n1700000000000,1234.5\n1700000000001,12\n",
             "\"path\",\"latency_ms\"\n\"/a\",1234.5\n\"/b\",12\n",
             "duration_ns\n1234500000\n12000000\n",
         }) {
      COMPARE_TEXT(readAs(text), "12ms 1.2345s");
    }
    COMPARE_TEXT(readAs("1,1.2345\n2,0.012\n", "2", "seconds"), "12ms 1.2345s");
  }

  void whatIsAmbiguousOrWrongIsRefusedWithItsCause() {
    VERIFY_CONTAINS(readAs(""), "no numbers");
    VERIFY_CONTAINS(readAs("latency\n12\n"), "which unit");
    VERIFY_CONTAINS(readAs("a_ms,b_ms\n1,2\n"), "which column holds the latency: a_ms, b_ms");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n", "latncy_ms"), "\"latency_ms\"");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n", "", "m"), "--unit");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n\ntimeout\n13\n"),
                    "f.csv:4: latency_ms: Expected a number");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n-1\n"), "negative");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n1e300\n"), "too long");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n\"1,234\"\n"), "decimals or thousands");
    VERIFY_CONTAINS(readAs("id;latency_ms\n1;1.5\n2;2,5\n"), "marks decimals differently");
    VERIFY_CONTAINS(readAs("id,latency_ms\n1,12\n2,1,5\n"), "more cells than the header");
    VERIFY_CONTAINS(readAs("latency_ms\n12\n\"13\n14\n"), "f.csv:3: A quotation mark");
    VERIFY_CONTAINS(refusalBy([] { fitOf(std::vector<Duration>(9, 1_ms)); }), "at least 10");
  }

  void percentilesAreTakenOnlyWhereThereIsData() {
    std::vector<Duration> samples;
    for (int i = 1; i <= 1000; ++i) samples.push_back(1_ms * i);
    QVERIFY(
        fitOf(samples).delay ==
        delayFrom("{dist=percentiles,p50=500ms,p90=900ms,p95=950ms,p99=990ms,tail=exponential}"));
  }

  // Quantiles of an exponential and of a Pareto distribution.
  void theTailFollowsTheSlowestSamples() {
    std::vector<Duration> light;
    std::vector<Duration> heavy;
    for (int i = 4000; i > 0; --i) {
      const double slower = (i - 0.5) / 4000;
      light.push_back((1_s).scaled(-std::log(slower)));
      heavy.push_back((1_s).scaled(1 / std::sqrt(slower)));
    }
    QCOMPARE(fitOf(light).delay.tail, Delay::Tail::exponential);
    QCOMPARE(fitOf(heavy).delay.tail, Delay::Tail::power);
  }

  // Most are fast, and a random share is slower by a random factor: outliers, a second mode, or
  // both cut off by a timeout.
  void noTailIsGivenThatTheSamplesContradict() {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
      const auto uniform = [&](std::uint64_t i) {
        return Dice(Seed{seed}).about(i).uniform(Purpose::work);
      };
      const double count = std::round(10 * std::pow(3000, uniform(0)));
      const double slowShare = 0.3 * std::pow(1e-4, uniform(1));
      const double spread = seed % 5 == 0 ? 0 : uniform(2);
      std::vector<Duration> samples;
      for (std::uint64_t i = 10; std::ssize(samples) < std::llround(count); i += 2) {
        const double factor = uniform(i) < slowShare ? std::pow(1e4, uniform(3)) : 1;
        const Duration time =
            (10_ms).scaled(factor * std::exp(spread * normalScore(uniform(i + 1))));
        samples.push_back(seed % 3 == 0 ? std::min(time, 1_s) : time);
      }
      const LatencyFit fit = fitOf(samples);
      const Duration slowest = std::ranges::max(samples);
      const std::string told = sentences({sentences(fit.notes), sentences(fit.cautions)}).english();
      const std::string where = fmt::format("seed {}: {}", seed, told);
      QVERIFY2(count * shareSlowerThan(fit.delay, slowest - 1_us) >= 0.0099, where.c_str());
      QVERIFY2(oneInAMillion(fit.delay) <= slowest * 1000, where.c_str());
      QVERIFY2(count * shareSlowerThan(fit.delay, slowest.scaled(1.1)) <= 7, where.c_str());
      QVERIFY2(told.find(" d ") == std::string::npos, where.c_str());
    }
  }

  void zerosDoNotMakeATailOfCenturies() {
    std::vector<Duration> samples(190);
    for (int i = 1; i <= 10; ++i) samples[static_cast<std::size_t>(i)] = 100_ms * i;
    const LatencyFit fit = fitOf(samples);
    QVERIFY(oneInAMillion(fit.delay) < 20_min);
    VERIFY_CONTAINS(sentences(fit.notes).english(), "other tail does not suit");
    VERIFY_CONTAINS(sentences(fit.cautions).english(), "cannot be 0");
  }

  void percentilesThatGoInComeBackOut() {
    const std::string typed = "{dist=percentiles,p50=80ms,p95=400ms,p99=900ms,p999=2s,tail=power}";
    const Delay given = delayFrom(typed);
    const Distribution distribution(given);
    std::string csv = "latency_us\n";
    for (std::uint64_t i = 0; i < 200'000; ++i) {
      csv +=
          std::to_string(distribution.draw(Dice(Seed{1}).about(i), Purpose::work).micros()) + "\n";
    }
    const Delay fitted = fitLatency(readSamples(parseSampleFile(csv, ""))).delay;
    using enum Delay::Figure;
    for (const Delay::Figure figure : {p50, p95, p99, p999}) {
      QVERIFY(std::abs(fitted.figure(figure).seconds() / given.figure(figure).seconds() - 1) <
              0.07);
    }
    const Metrics run = metricsFrom(
        scenarioFrom("", {"traffic.intents=50000", "service.work=" + typed, "network.latency=0",
                          "database.latency=0", "client.timeout=1h"}));
    QVERIFY(std::abs(metric(run, "answer_ms.p50") / 80 - 1) < 0.03);
    QVERIFY(std::abs(metric(run, "answer_ms.p99") / 900 - 1) < 0.07);
  }

  // From p99 to p99.9 the time grows by 1 s, or doubles. 4 s is two more seconds, or one doubling.
  void theShareThatOutlivesATtlDependsOnTheTail() {
    const Delay delay = delayFrom("{dist=percentiles,p99=1s,p999=2s}");
    QVERIFY(std::abs(shareSlowerThan(withTail(delay, Delay::Tail::exponential), 4_s) / 1e-5 - 1) <
            1e-3);
    QVERIFY(std::abs(shareSlowerThan(withTail(delay, Delay::Tail::power), 4_s) / 1e-4 - 1) < 1e-3);
  }
};

IDEMSIM_SUITE(LatencyFitTest)

}  // namespace idemsim::test

#include "latency_fit_test.moc"
