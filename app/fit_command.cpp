#include "app/commands.h"
#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "simulation/samples/latency_fit.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

struct FitArguments {
  std::string file;
  std::optional<std::string> column;
  std::optional<std::string> unit;
  std::vector<std::string> where;
};

ExitCode fitAndPrint(const FitArguments& arguments) {
  const Control control = consoleControl();
  const Samples samples = readSamples(
      loadSampleFile(pathFromUtf8(arguments.file), control),
      {arguments.column.value_or(""), arguments.unit.value_or(""), arguments.where}, control);
  for (const Text& note : samples.notes) printWarning(note);
  const LatencyFit fit = fitLatency(samples);
  for (const Text& caution : fit.cautions) printWarning(caution);
  printError(samples.source);
  for (const Text& note : fit.notes) printError(note);
  printError(
      Text::tr("This is a whole round trip. Use it for `work` or `takes`; a `latency` is "
               "one way, and would count it twice."));
  print(tomlValue(settings::service::kWork, fit.delay) + "\n");
  return ExitCode::done;
}

}  // namespace

void addFitCommand(CommandLine& line) {
  const auto arguments = std::make_shared<FitArguments>();
  line.add("fit", Text::tr("Turn latency samples into a percentiles delay, ready to paste"))
      .argument("FILE", arguments->file,
                Text::tr("At most 64 MiB of samples, buckets or percentiles: CSV, or a file of k6, "
                         "Locust, JMeter, Prometheus, HdrHistogram or nginx"))
      .option("--column", "NAME", arguments->column,
              Text::tr("Its name, or its number from 1; by default the only likely one"))
      .option("--unit", "UNIT", arguments->unit,
              Text::tr("ns, us, ms, s or min; by default the one that the file or its tool gives"))
      .repeatedOption("--where", "COLUMN=VALUE", arguments->where,
                      Text::tr("Only the rows with this value, such as those of one endpoint"))
      .onRun([arguments] { return fitAndPrint(*arguments); });
}

}  // namespace idemsim
