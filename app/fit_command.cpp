#include "app/commands.h"
#include "app/console.h"
#include "simulation/kernel/paths.h"
#include "simulation/samples/latency_fit.h"
#include "simulation/samples/sample_file.h"
#include "simulation/scenario/settings.h"
#include "simulation/scenario/values.h"

namespace idemsim {
namespace {

struct FitArguments {
  std::string file;
  std::optional<std::string> column;
  std::optional<std::string> unit;
};

ExitCode fitAndPrint(const FitArguments& arguments) {
  const SampleFile file = loadSampleFile(pathFromUtf8(arguments.file));
  const std::size_t column = file.column(arguments.column.value_or(""));
  const Samples samples = readSamples(file, column, arguments.unit.value_or(""), consoleControl());
  for (const Text& note : samples.notes) printWarning(note);
  const LatencyFit fit = fitLatency(samples.sorted);
  printError(Text::tr("Column: %1.").arg(file.columns[column]));
  for (const Text& note : fit.notes) printError(note);
  print(tomlValue(settings::service::kWork, fit.delay) + "\n");
  return ExitCode::done;
}

}  // namespace

void addFitCommand(CommandLine& line) {
  const auto arguments = std::make_shared<FitArguments>();
  line.add("fit", Text::tr("Turn latency samples into a percentiles delay, ready to paste"))
      .argument("FILE", arguments->file,
                Text::tr("A CSV file of at most 64 MiB, with a sample in each row"))
      .option("--column", "NAME", arguments->column,
              Text::tr("Its name, or its number from 1; by default the only likely one"))
      .option("--unit", "UNIT", arguments->unit,
              Text::tr("ns, us, ms, s or min; by default the one in the column's name or cells"))
      .onRun([arguments] { return fitAndPrint(*arguments); });
}

}  // namespace idemsim
