#include "simulation/samples/sample_tool.h"

#include <algorithm>
#include <array>

#include "simulation/kernel/enums.h"
#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/column_names.h"
#include "simulation/samples/converted_table.h"

namespace idemsim {
namespace {

bool isJmeters(const SampleFile& file) {
  const bool isLog = file.find({"elapsed"}) && (file.find({"responsecode", "threadname"}) ||
                                                std::ranges::count(file.columns, "timeStamp") > 0);
  return isLog || file.find({"#_samples", "#_样本", "aggregate_report_count"});
}

bool isNginxs(const SampleFile& file) {
  if (file.syntax == SampleSyntax::json_lines && file.find({"upstream_response_time"})) return true;
  return file.find({"request_time"}) &&
         file.find({"status", "uri", "request", "request_uri", "remote_addr", "body_bytes_sent",
                    "msec", "time_local", "time_iso8601", "upstream_response_time"});
}

// A client library adds these to every page, and none is the time of a request.
bool isOfRuntime(const std::string& metric) {
  return std::ranges::any_of(
      std::array{"go_", "jvm_", "process_", "python_", "nodejs_", "dotnet_", "hikaricp_"},
      [&](const char* prefix) { return metric.starts_with(prefix); });
}

std::vector<std::string> likelyMetrics(std::vector<std::string> metrics, SampleTool tool) {
  if (tool == SampleTool::k6) {
    std::erase_if(metrics,
                  [](const std::string& name) { return !name.ends_with("_req_duration"); });
  } else if (tool == SampleTool::prometheus) {
    std::erase_if(metrics, [](const std::string& name) {
      return isOfRuntime(name) || (unitInName(name).empty() && !soundsLikeLatency(name));
    });
  }
  return metrics;
}

}  // namespace

SampleTool toolOf(const SampleFile& file) {
  if (file.syntax == SampleSyntax::prometheus) return SampleTool::prometheus;
  if (file.syntax == SampleSyntax::k6_summary) return SampleTool::k6;
  if (file.syntax == SampleSyntax::access_log) return SampleTool::nginx;
  if (file.find({"metric_value", "data.value"}) && file.find({"metric_name", "metric"}))
    return SampleTool::k6;
  if (file.find({"percentile"}) && file.find({"totalcount"})) return SampleTool::hdr;
  if (file.find({"requests/s", "#_requests"}) && file.find({"name"}) && file.find({"50%", "99%"}))
    return SampleTool::locust;
  if (isJmeters(file)) return SampleTool::jmeter;
  return isNginxs(file) ? SampleTool::nginx : SampleTool::unknown;
}

std::string_view nameOf(SampleTool tool) {
  constexpr std::array kNames{"", "k6", "JMeter", "Locust", "nginx", "Prometheus", "HdrHistogram"};
  return kNames.at(indexOf(tool));
}

std::optional<std::size_t> timeColumnOf(const SampleFile& file, SampleTool tool) {
  if (tool == SampleTool::k6) return file.find({"metric_value", "data.value"});
  if (tool == SampleTool::jmeter) return file.find({"elapsed"});
  if (tool == SampleTool::nginx)
    return file.find({"request_time", kLongestUnnamedTime, "upstream_response_time"});
  return std::nullopt;
}

std::string usualUnit(SampleTool tool, std::string_view column, std::string_view metric) {
  const std::string name = canonicalName(column);
  switch (tool) {
    case SampleTool::k6: {
      const bool isTime = metric.ends_with("_duration") ||
                          (metric.starts_with("http_req_") && metric != "http_req_failed");
      return isTime && name.ends_with("value") ? "ms" : unitInName(metric);
    }
    case SampleTool::jmeter:
      return rankInName(name) || hasWord(name, {"elapsed", "latency", "connect"}) ? "ms" : "";
    case SampleTool::locust: return "ms";
    case SampleTool::nginx:
      return name.ends_with("_time") || hasWord(name, {"urt", "uht", "uct"}) ? "s" : "";
    case SampleTool::prometheus:
    case SampleTool::unknown: return unitInName(metric);
    case SampleTool::hdr: break;
  }
  return "";
}

std::string narrowToOneMetric(SampleRows& rows, SampleTool tool) {
  const SampleFile& file = rows.file();
  const std::optional<std::size_t> column =
      tool == SampleTool::hdr ? file.find({"histogram"})
                              : file.find({"metric_name", "metric", "__name__", "_measurement"});
  if (!column) return "";
  const std::vector<std::string> metrics = rows.valuesOf(*column);
  const std::vector<std::string> likely =
      rows.isNarrowedBy(*column) ? metrics : likelyMetrics(metrics, tool);
  if (metrics.empty()) return "";
  if (likely.size() == 1) {
    rows.narrow(*column, likely.front());
    return tool == SampleTool::hdr ? "" : likely.front();
  }
  constexpr std::size_t kMostListed = 12;
  std::vector<Text> names;
  for (const std::string& name : likely.empty() ? metrics : likely) {
    if (names.size() <= kMostListed)
      names.push_back(Text::verbatim(names.size() < kMostListed ? excerpt(name) : "…"));
  }
  throw BadInput(Text::tr("Say which rows hold the latency, as %1=NAME: %2.")
                     .arg(file.columns[*column])
                     .arg(commaList(names)),
                 "--where");
}

}  // namespace idemsim
