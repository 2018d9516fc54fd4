#include "simulation/search/forecast.h"

#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class ForecastTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void comesWithinAQuarterOfTheRunsThatAreListed() {
    for (const auto& [design, faults] : {std::pair("", 3), std::pair("[lock]\n[unique_index]", 2),
                                         std::pair("[broker]\n[marker]", 2)}) {
      const SearchSpace space(scenarioFrom(design), standardCatalogue(), {});
      std::int64_t listed = 0;
      for (int size = 0; size <= faults; ++size) {
        space.forEach(size, [&](const Disturbances& /*each*/) {
          ++listed;
          return Proceed::yes;
        });
      }
      const SearchForecast forecast =
          forecastSearch(scenarioFrom(design), standardCatalogue(), {.faults = faults});
      QVERIFY2(std::abs(forecast.runs - listed) < listed / 4,
               (std::to_string(forecast.runs) + " for " + std::to_string(listed)).c_str());
    }
  }

  void saysWhetherTheLimitComesFirst() {
    const std::string whole = SearchForecast{30'000'000, 50'000'000, 4e-6}.describe().english();
    COMPARE_TEXT(whole, "The search has about 30,000,000 runs, which take some 2 min here.");
    const std::string cut = SearchForecast{30'000'000, 2'000'000, 4e-6}.describe().english();
    VERIFY_CONTAINS(cut, "stop unfinished at its limit of 2,000,000 runs, after some 8 s");
  }
};

IDEMSIM_SUITE(ForecastTest)

}  // namespace idemsim::test

#include "forecast_test.moc"
