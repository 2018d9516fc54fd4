#include <nlohmann/json.hpp>

#include <span>

#include "app/commands.h"
#include "app/console.h"
#include "app/jobs_option.h"
#include "app/outputs.h"
#include "app/scenario_arguments.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/version.h"
#include "simulation/scenario/writer.h"
#include "strategies/catalogue.h"
#include "ui/breaking/designs.h"
#include "ui/charts/matrix_painting.h"
#include "ui/export/search_exports.h"

namespace idemsim {
namespace {

struct MatrixArguments {
  ScenarioArguments overrides;
  std::vector<std::string> files;
  JobsOption jobs;
  Outputs outputs;
  bool alone = false;
  bool json = false;
};

std::vector<Scenario> designsOf(const MatrixArguments& arguments) {
  if (arguments.alone && arguments.files.empty())
    throw BadInput(Text::tr("Name a design with --add FILE."), "--alone");
  std::vector<Scenario> designs;
  for (const std::string& file : arguments.files) {
    Scenario& design = designs.emplace_back(arguments.overrides.load(pathFromUtf8(file)).scenario);
    if (design[settings::kTitle].empty())
      design.values.set(settings::kTitle, spoken(partsOfDesign(design, standardCatalogue())));
  }
  if (arguments.alone) return designs;
  for (Scenario& design : builtInDesigns(standardCatalogue(), arguments.overrides.assignments()))
    designs.push_back(std::move(design));
  return designs;
}

std::string matrixJson(const Matrix& matrix) {
  using Json = nlohmann::ordered_json;
  Json rows = Json::array();
  for (const MatrixRow& row : matrix.rows) {
    Json cells = Json::object();
    for (const DisturbanceKind kind : kDisturbanceKinds) {
      const MatrixCell& cell = row.cells[kind];
      cells[std::string(describe(kind).name)] = {
          {"outcome", cell.worst ? Json(describe(cell.worst->outcome).name) : Json()},
          {"runs", cell.runs},
          {"cut_short", cell.cutShort},
          {"scenario",
           cell.worst ? Json(writeScenario(cell.worst->scenario, standardCatalogue())) : Json()}};
    }
    rows.push_back({{"design", row.name}, {"cells", cells}});
  }
  return Json{{"version", programVersion()}, {"runs", matrix.runs()}, {"rows", rows}}.dump(2) +
         "\n";
}

// A few columns at a time, so that it fits a terminal.
void printMatrix(const Matrix& matrix) {
  constexpr std::size_t kColumnsAtOnce = 4;
  print(captionOfMatrix(matrix).toStdString() + "\n");
  const std::vector<DisturbanceKind> all = matrix.columns();
  for (std::size_t first = 0; first < all.size(); first += kColumnsAtOnce) {
    const auto kinds = std::span(all).subspan(first, std::min(kColumnsAtOnce, all.size() - first));
    std::vector<std::vector<std::string>> lines{{""}};
    for (const DisturbanceKind kind : kinds) lines.back().push_back(spoken(describe(kind).label));
    for (const MatrixRow& row : matrix.rows) {
      lines.push_back({shownTitle(row.name).simplified().toStdString()});
      for (const DisturbanceKind kind : kinds)
        lines.back().push_back((wordOfCell(row.cells[kind]) + ' ' + timeOfCell(row.cells[kind]))
                                   .trimmed()
                                   .toStdString());
    }
    print("\n");
    printTable(lines, lines.front().size());
  }
  std::vector<std::vector<std::string>> lacking{{"", spoken(Text::tr("Left out"))}};
  for (const MatrixRow& row : matrix.rows) {
    if (!row.leftOut.empty())
      lacking.push_back({shownTitle(row.name).simplified().toStdString(), spoken(row.leftOut)});
  }
  if (lacking.size() == 1) return;
  print("\n");
  printTable(lacking, 2);
}

ExitCode runMatrix(const MatrixArguments& arguments) {
  const Jobs jobs = arguments.jobs.value();
  arguments.outputs.check();
  const Matrix matrix =
      computeMatrix(designsOf(arguments), standardCatalogue(), jobs, consoleControl());
  arguments.outputs.write(exportableMatrix(matrix, standardCatalogue()));
  if (arguments.json) {
    print(matrixJson(matrix));
  } else {
    printMatrix(matrix);
  }
  return ExitCode::done;
}

}  // namespace

void addMatrixCommand(CommandLine& line) {
  const auto arguments = std::make_shared<MatrixArguments>();
  Command& command =
      line.add("matrix", Text::tr("Show the worst that each kind of fault does to each design"));
  command
      .repeatedOption("--add", "FILE", arguments->files, Text::tr("A design of your own, as a row"))
      .flag("--alone", arguments->alone, Text::tr("Leave out the built-in designs"))
      .flag("--json", arguments->json, Text::tr("Print the matrix as one JSON object"));
  arguments->jobs.addTo(command);
  arguments->outputs.addTo(command, {ExportKind::tables, ExportKind::picture});
  arguments->overrides.addOverridesTo(command);
  command.onRun([arguments] { return runMatrix(*arguments); });
}

}  // namespace idemsim
