// Each tool's layout, filled with the quantiles of one lognormal, must give that lognormal back.

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "simulation/samples/latency_fit.h"
#include "tests/experiments/sweep_support.h"
#include "tests/support/suite.h"

namespace idemsim::test {

class LatencyFilesTest : public QObject {
  Q_OBJECT

  static constexpr int kRequests = 2000;
  static constexpr std::array kEdges{10., 25., 50., 100., 250., 500., 1000., 2500.};

  // The median is 60 ms, and the logarithm has a deviation of 1.
  static double msAt(double rank) { return 60 * std::exp(normalScore(rank)); }
  static long upTo(double ms) {
    return std::lround(kRequests * std::erfc(-std::log(ms / 60) / std::sqrt(2.0)) / 2);
  }

  // In the pattern, {0} is the time in ms, {1} in s, and {2} a clock that ticks unevenly.
  static std::string eachRequest(const std::string& pattern) {
    std::string text;
    for (int i = 0; i < kRequests; ++i) {
      const double ms = msAt((i * 773 % kRequests + 0.5) / kRequests);
      text += fmt::format(fmt::runtime(pattern), ms, ms / 1000, 1'700'000'000 + i * 7 / 3);
    }
    return text;
  }
  // {0} and {1} are the upper edge, {2} the lower in ms, {3} the count, and {4} the count so far.
  static std::string eachBucket(const std::string& pattern) {
    std::string text;
    double lower = 0;
    for (const double edge : kEdges) {
      text += fmt::format(fmt::runtime(pattern), edge, edge / 1000, lower,
                          upTo(edge) - (lower > 0 ? upTo(lower) : 0), upTo(edge));
      lower = edge;
    }
    return text;
  }
  // {0} and {1} are the time, {2} the share, {3} the percentage, and {4} the count so far.
  static std::string eachPercentile(const std::string& pattern) {
    std::string text;
    for (const double percent : {50., 75., 90., 95., 98.4375, 99.21875, 99.9}) {
      const double ms = msAt(percent / 100);
      text += fmt::format(fmt::runtime(pattern), ms, ms / 1000, percent / 100, percent,
                          std::lround(kRequests * percent / 100));
    }
    return text;
  }
  static std::string series(const std::string& name, const std::string& labels) {
    std::string escaped;
    for (const char letter : labels) escaped.append(letter == '}' ? 2 : 1, letter);
    return eachBucket(name + "_bucket{{" + escaped + "le=\"{1}\",}} {4}.0 1700000000000\n") +
           fmt::format("{0}_bucket{{{1}le=\"+Inf\"}} 2e+03 # {{trace=\"a\"}} 3\n{0}_count 2000\n",
                       name, labels);
  }
  static std::string hdrTable() {
    return "       Value     Percentile TotalCount 1/(1-Percentile)\n\n" +
           eachPercentile("{0:12.3f} {2:2.12f} {4:10} 2.00\n") +
           "    1950.000 1.000000000000       2000\n#[Mean    = 98.9, StdDeviation   = 129.6]\n";
  }
  static std::string percentileCells() { return eachPercentile(",{0:.0f}"); }
  static std::string percentileNames() { return eachPercentile(",{3}%"); }

  static Samples read(const std::string& text, const SampleChoice& choice = {}) {
    return readSamples(parseSampleFile(text, "f"), choice);
  }
  // Empty if the file gives the lognormal back.
  static std::string errorIn(const std::string& text, const SampleChoice& choice = {}) {
    try {
      const Delay delay = fitLatency(read(text, choice)).delay;
      for (const auto figure : {Delay::Figure::p50, Delay::Figure::p90, Delay::Figure::p99}) {
        const double ms = delay.figure(figure).seconds() * 1000;
        const double right = msAt(*Delay::rankOf(figure));
        if (std::abs(ms / right - 1) > 0.03) return fmt::format("{} ms for {}", ms, right);
      }
      return "";
    } catch (const BadInput& bad) {
      return bad.what();
    }
  }
  static std::string notesOn(const std::string& text) {
    const Samples samples = read(text);
    return sentences({samples.source, sentences(samples.notes)}).english();
  }

 private Q_SLOTS:
  void k6GivesItsRequestDurations() {
    const std::string csv = "metric_name,timestamp,metric_value,check,error,name,status\n" +
                            eachRequest(
                                "data_received,{2},8644.000000,,,,\n"
                                "http_req_waiting,{2},{1:.6f},,,pay,200\n"
                                "http_req_duration,{2},{0:.6f},,,pay,200\n");
    COMPARE_TEXT(errorIn(csv), "");
    COMPARE_TEXT(errorIn(csv, {"metric_value", "ms"}), "");
    COMPARE_TEXT(errorIn(csv, {"", "s", {"metric_name=http_req_waiting"}}), "");
    VERIFY_CONTAINS(errorIn(csv, {.where = {"metric_name=data_received"}}), "which unit");
    const std::string json =
        R"({"type":"Metric","data":{"name":"http_req_duration"},"metric":"http_req_duration"})"
        "\n" +
        eachRequest(
            R"({{"type":"Point","metric":"vus","data":{{"value":5,"tags":null}}}})"
            "\n"
            R"({{"type":"Point","metric":"http_req_duration","data":{{"value":{0},"tags":{{"name":"pay"}}}}}})"
            "\n");
    COMPARE_TEXT(errorIn(json, {.where = {"name=pay"}}), "");
    QVERIFY(read(json).notes.empty());
  }

  void k6sSummaryGivesItsPercentiles() {
    const std::string figures =
        R"json({"avg":99,"min":1,"med":60,"max":1950,"p(90)":216,"p(99)":614})json";
    const std::string exported =
        "{\n\"root_group\": {},\n\"metrics\": {\"http_req_duration\":" + figures +
        R"(,"http_reqs":{"count":2000,"rate":4},)" +
        R"("iteration_duration":{"med":1060,"max":2950}}})";
    const std::string handled =
        R"({"root_group":{},"metrics":{"http_reqs":{"values":{"count":2000}},)"
        R"("http_req_duration":{"type":"trend","values":)" +
        figures + "}}}";
    for (const std::string& text : {exported, handled}) {
      COMPARE_TEXT(errorIn(text), "");
      QCOMPARE(read(text).count, 2000.0);
    }
  }

  void locustsEarlyVersionsAreReadOrRefused() {
    COMPARE_TEXT(errorIn("Name,# requests" + percentileNames() + "\nGET /a,1,9,9,9,9,9,9,9\n" +
                         "None Total,2000" + percentileCells()),
                 "");
    VERIFY_CONTAINS(errorIn("Type,Name,Timestamp,# requests" + percentileNames() +
                            "\nNone,Aggregated,1,2000" + percentileCells()),
                    "last few seconds");
    const std::string history = "Timestamp,Type,Name,Requests/s" + percentileNames() +
                                ",100%,Total Max Response Time\n1,,Aggregated,4" +
                                percentileCells();
    COMPARE_TEXT(errorIn(history + ",2000,1950.4"), "");
    VERIFY_CONTAINS(errorIn(history + ",2000,7000"), "last few seconds");
  }

  void locustGivesTheRowOfTheWholeRun() {
    const std::string slow = ",9000,9000,9000,9000,9000,9000,9000\n";
    const std::string head =
        "Type,Name,Request Count,Median Response Time,Requests/s" + percentileNames() + "\n";
    const std::string whole = "2000,60,4.0" + percentileCells() + "\n";
    COMPARE_TEXT(errorIn(head + "GET,/a,1,9000,0.1" + slow + ",Aggregated," + whole), "");
    COMPARE_TEXT(
        errorIn(head + "GET,/a," + whole + ",Aggregated,1,9000,0.1" + slow, {.where = {"Name=/a"}}),
        "");
    VERIFY_CONTAINS(errorIn(head + "GET,/a," + whole, {"Median Response Time", "ms"}),
                    "no distribution");

    const std::string history = "Timestamp,User Count,Type,Name,Requests/s" + percentileNames() +
                                "\n1,0,,Aggregated,0,N/A,N/A,N/A,N/A,N/A,N/A,N/A\n" +
                                "2,9,,Aggregated,4" + slow + "3,9,,Aggregated,4" +
                                percentileCells();
    COMPARE_TEXT(errorIn(history), "");
    VERIFY_CONTAINS(errorIn(history + "\n3,9,GET,/a,4" + slow), "_stats.csv");
  }

  void jmeterGivesElapsedOrItsPercentiles() {
    const std::string log = "timeStamp,elapsed,label,responseCode,bytes,Latency,Connect\n" +
                            eachRequest("{2}000,{0:.0f},\"pay, now\",200,696,5,3\n");
    COMPARE_TEXT(errorIn(log), "");
    VERIFY_CONTAINS(
        notesOn(log + "1,60000,x,Non HTTP response code: java.net.SocketTimeoutException,0,0,0"),
        "499 or 504): 1.");
    COMPARE_TEXT(errorIn("Label,# Samples,Average,Median,90% Line,99% Line,Min,Max,Error %,Sent "
                         "KB/sec\na,9,1,1,1,1,1,1,0%,1\nTOTAL,2000,99,60,216,614,1,1950,0%,1.5\n"),
                 "");
    const std::string bare = eachRequest("{2}000,{0:.0f},pay,200,OK,Group 1-1,text,true,696,5\n");
    COMPARE_TEXT(errorIn(bare), "");
    VERIFY_CONTAINS(notesOn(bare + "1700000000000,2,pay,500,No,Group 1-1,text,false,0,0"),
                    "failed: 1.");
    VERIFY_CONTAINS(errorIn("timeStamp,elapsed\n" + eachRequest("{2}000,{1:.4f}\n")), "--unit");
    VERIFY_CONTAINS(errorIn("<?xml version=\"1.0\"?>\n<testResults>"), "as CSV");
  }

  void nginxGivesSecondsAndNotesWhatWasCutOff() {
    const std::string json = eachRequest(
        R"({{"msec":"{2}.001","status":"200","request_time":"{1:.3f}","upstream_response_time":"-"}})"
        "\r\n");
    COMPARE_TEXT(errorIn(json), "");
    VERIFY_CONTAINS(notesOn(json + R"({"status":499,"request_time":1.0})"), "499 or 504): 1.");
    VERIFY_CONTAINS(errorIn(json + R"({"status":2)"), "f:2001: Expected one whole JSON object");
    VERIFY_CONTAINS(errorIn(eachRequest("{{\"status\":200,\"request_time\":{0:.0f}}}\n")),
                    "only whole numbers");
    const std::string combined =
        R"(10.0.0.1 - - [01/May/2024:10:00:00 +0000] "POST /pay?a={2} HTTP/1.1" 201 28 "-" "x rt=9, y")";
    COMPARE_TEXT(errorIn(eachRequest(combined + " rt={1:.3f} urt=\"0.001, 0.002\"\n"),
                         {.where = {"uri=/pay"}}),
                 "");
    VERIFY_CONTAINS(errorIn(eachRequest(combined + "\n")), "rt=$request_time");
    COMPARE_TEXT(errorIn(eachRequest(combined + " 0.001, 0.002 {1:.3f} 0.001 {2}.123 .\n")), "");
    VERIFY_CONTAINS(errorIn(eachRequest("{{\"status\":200,\"request_time\":{0:.2f}}}\n")),
                    "not like those that nginx writes");
    VERIFY_CONTAINS(errorIn(eachRequest(R"({{"uri":"/a","status":200}})"
                                        "\n"),
                            {.unit = "s"}),
                    "which column");

    for (const std::string& tries :
         {eachRequest(combined + " rt=9.000 urt={1:.3f}, - : {1:.3f} a=b\n"),
          eachRequest(R"({{"status":200,"request_time":9.1,"urt":"{1:.3f}, {1:.3f}"}})"
                      "\n")}) {
      COMPARE_TEXT(errorIn(tries, {"urt"}), "");
      QCOMPARE(std::ssize(read(tries, {"urt"}).sorted), 2 * kRequests);
    }
  }

  void prometheusAddsUpTheSeriesOfOneHistogram() {
    // NOLINTNEXTLINE(modernize-raw-string-literal): moc would miscount its quotes.
    const char* oddLabel = "r=\"/a\\\",}\",";
    const std::string page =
        "# TYPE go_gc_duration_seconds summary\n"
        "go_gc_duration_seconds{quantile=\"0.5\"} 0.0001\n" +
        series("size_bytes", "") + series("pay_seconds", oddLabel) +
        series("pay_seconds", R"(r="/b",)") +
        "pay_seconds_bucket{r=\"/b\",le=\"0.06\"} 1000\n"
        "pay_seconds{r=\"/b\",quantile=\"0.5\"} 7\n";
    COMPARE_TEXT(errorIn(page), "");
    QCOMPARE(read(page).count, 4000.0);
    QCOMPARE(read(page, {.where = {"r=/b"}}).count, 2000.0);
    const std::string two = page + series("db_seconds", "");
    VERIFY_CONTAINS(errorIn(two), "metric=NAME: pay_seconds, db_seconds");
    COMPARE_TEXT(errorIn(two, {.where = {"metric=db_seconds"}}), "");
    VERIFY_CONTAINS(errorIn(series("jvm_gc_pause_seconds", "")), "metric=NAME");
    VERIFY_CONTAINS(errorIn(eachBucket("a_seconds_bucket{{le=\"{1}\"}} {4}\n")), "cut short");
    VERIFY_CONTAINS(errorIn("# TYPE a_seconds summary\na_seconds_sum 5\n"), "no distribution");

    const std::string summary = eachPercentile("a_seconds{{quantile=\"{2}\"}} {1}\n");
    COMPARE_TEXT(errorIn(summary), "");
    VERIFY_CONTAINS(errorIn(summary + summary), "cannot be added up");
  }

  void hdrHistogramNeedsItsUnit() {
    VERIFY_CONTAINS(errorIn(hdrTable()), "--unit");
    const std::string report = "Latency Distribution\n 50.000%  60.00ms\n" + hdrTable() +
                               "-----\n  2000 requests in 1.00m, 3MB read\n";
    COMPARE_TEXT(errorIn(report, {.unit = "ms"}), "");
    QCOMPARE(read(report, {.unit = "ms"}).count, 2000.0);
    VERIFY_CONTAINS(errorIn(report + report, {.unit = "ms"}), "histogram=NAME: 1, 2");
    COMPARE_TEXT(errorIn("\"Value\",\"Percentile\",\"TotalCount\",\"1/(1-Percentile)\"\n" +
                             eachPercentile("{0:.3f},{2:.12f},{4},2.00\n") +
                             "1950.000,1.000000000000,2000,Infinity\n",
                         {.unit = "ms"}),
                 "");
  }

  void histogramsAsPeopleWriteThemAgree() {
    for (const std::string& text : {
             "latency_ms,count\n" + eachBucket("{0},{3}\n") + "Total,2000\n",
             "latency,count\n[ms],-\n" + eachBucket("{0},{3}\n"),
             "Count;Latency (s)\r\n" + eachBucket("{3};{1} s\r\n"),
             "latency_ms,count\n" + eachBucket("{0},{4}\n"),
             "le_seconds,count\n" + eachBucket("{1},{4}\n") + "+Inf,2000\n",
             "from_ms,to_ms,requests\n" + eachBucket("{2},{0},{3}\n"),
             "lower_ms,count\n" + eachBucket("{2},{3}\n"),
             "bucket,frequency\n" + eachBucket("{2}-{0} ms,{3}\n") + "> 2500 ms,0\n",
             "latency_ms,count\n" + eachBucket("\"({2}, {0}]\",{3}\n"),
             "route,latency_ms,count\n" + eachBucket("/a,{0},{3}\n") + eachBucket("/b,{0},{3}\n"),
             "耗时（毫秒）,次数\n" + eachBucket("≤{0},{3}\n"),
             "Percentage served,Time in ms\n" + eachPercentile("{3},{0}\n"),
             "percentile,latency_s\n" + eachPercentile("p{3},{1}\n"),
             std::string("p50,p90,p99,avg\n60 ms,216 ms,614 ms,99 ms\n"),
         }) {
      QVERIFY2(errorIn(text).empty(), (errorIn(text) + "\n" + text).c_str());
    }
    VERIFY_CONTAINS(errorIn("latency_ms,count\n" + eachBucket("{2},{3}\n")), "starts or where");
  }

  void whatLiesPastTheLastBucketIsStatedAndNotInvented() {
    const std::string text = "le_ms,count\n50,400\n100,700\n200,920\n400,970\n+Inf,1000\n";
    VERIFY_CONTAINS(notesOn(text), "ends at 400 ms: 3%.");
    const Delay delay = fitLatency(read(text)).delay;
    QCOMPARE(lastPercentile(delay), Delay::Figure::p95);
    QVERIFY(std::abs(shareSlowerThan(delay, 400_ms) - 0.03) < 0.005);
    VERIFY_CONTAINS(errorIn("le_ms,count\n50,400\n100,700\n+Inf,1000\n"), "longer buckets");
  }

  void summariesAndSeriesAreRefusedWithWhatToExport() {
    std::string minutes;
    std::string labels;
    for (int i = 10; i < 40; ++i) {
      minutes += fmt::format("2024-05-01 10:{0}:00,{1} ms,{0} ms\n", i, 100 + i * i % 17);
      labels += fmt::format("step {0},100,1{0},9,1090,{0}.10\n", i);
    }
    for (const std::string& text : {
             "Label,# Samples,Average,Min,Max,Received KB/sec\n" + labels,
             "Time,p99,size\n" + minutes,
             "Time,p99,p50\n" + minutes,
             "time,avg_latency,max_latency\n" + minutes,
             "Time,\"histogram_quantile(0.99, rate(a[5m]))\",b\n" + minutes,
         }) {
      VERIFY_CONTAINS(errorIn(text), "holds no distribution");
      VERIFY_CONTAINS(errorIn(text), "Export a row for each request");
    }
    VERIFY_CONTAINS(errorIn("Time,p99,p50\n" + minutes, {"p99"}), "no distribution");
    VERIFY_CONTAINS(errorIn("Time,/pay,/ping\n" + minutes, {"/pay"}), "dashboard's series");
    VERIFY_CONTAINS(errorIn("Time,0.5,0.99\n" + minutes, {"0.99", "ms"}), "dashboard's series");
    VERIFY_CONTAINS(notesOn("Time,latency,b\n" + minutes), "evenly spaced");
    VERIFY_CONTAINS(errorIn("http_req_duration: med=60ms\nhttp_reqs: 180 4.3/s\n"), "as CSV");
    VERIFY_CONTAINS(errorIn("Received KB/sec\n" + eachRequest("{0}\n")), "which unit");
    VERIFY_CONTAINS(errorIn("time_ms\n" + eachRequest("{2}\n")), "timestamps");
  }

  void whereKeepsRowsAndRefusesWhatMatchesNone() {
    const std::string text = "path,code,latency_ms\n" + eachRequest("/pay,200,{0}\n/ping,204,1\n");
    VERIFY_CONTAINS(notesOn(text), "path=/pay");
    COMPARE_TEXT(errorIn(text, {.where = {"Path = /pay"}}), "");
    QCOMPARE(std::ssize(read(text, {.where = {"code=200", "code=204"}}).sorted), 2 * kRequests);
    VERIFY_CONTAINS(errorIn(text, {.where = {"path=/pya"}}), "Expected one of: /pay, /ping");
    VERIFY_CONTAINS(errorIn(text, {.where = {"pth=/pay"}}), "\"path\"");
    VERIFY_CONTAINS(errorIn(text, {.where = {"/pay"}}), "COLUMN=VALUE");
    VERIFY_CONTAINS(errorIn(text, {.where = {"path=/pay", "code=204"}}), "No row");
  }
};

IDEMSIM_SUITE(LatencyFilesTest)

}  // namespace idemsim::test

#include "latency_files_test.moc"
