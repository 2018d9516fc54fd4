#include "simulation/storage/export.h"

#include <algorithm>

#include "simulation/kernel/paths.h"
#include "simulation/kernel/version.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/settings.h"
#include "simulation/storage/dataset.h"
#include "simulation/storage/sqlite.h"
#include "simulation/tables/metrics_json.h"

namespace idemsim {
namespace {

using Sources = std::vector<TableSource>;

void exportWith(TableWriter& writer, const Dataset& dataset, const Control& control) {
  dataset.stream([&](std::size_t table, const std::vector<Cell>& row) { writer.write(table, row); },
                 control);
  writer.commit(control);
}

// A lone table has no `runs` beside it, so its last columns say where it came from.
void exportOneCsv(const std::filesystem::path& path, const Sources& sources, const Dataset& dataset,
                  const Control& control) {
  const std::size_t wanted = dataset.find(sources.at(0).tables.at(0)->name);
  TableSpec table = dataset.tables()[wanted];
  const std::size_t ownColumns = table.columns.size();
  table.columns.insert(table.columns.end(), {{"run_version", ColumnType::text, ""},
                                             {"run_seed", ColumnType::integer, ""},
                                             {"run_title", ColumnType::text, ""}});
  const std::unique_ptr<TableWriter> writer = csvFileWriter(path, table);
  std::vector<Cell> line(table.columns.size());
  dataset.stream(
      [&](std::size_t from, const std::vector<Cell>& row) {
        if (from != wanted) return;
        if (line[0] != row[0]) {
          const auto source = static_cast<std::size_t>(std::get<std::int64_t>(row[0]) - 1);
          line[ownColumns] = std::string(programVersion());
          line[ownColumns + 1] = sources[source].scenario[settings::kSeed];
          line[ownColumns + 2] = sources[source].scenario[settings::kTitle];
        }
        std::ranges::copy(row, line.begin());
        writer->write(0, line);
      },
      control);
  writer->commit(control);
}

// The file of a single run also holds what `run --json` prints.
void exportJson(const std::filesystem::path& path, const Sources& sources, const Dataset& dataset,
                const Control& control) {
  const bool oneRun = sources.size() == 1 && sources[0].kind == "run";
  const std::size_t metricsTable = dataset.find("metrics");
  MetricCells metrics;
  const std::unique_ptr<TableWriter> writer = jsonWriter(
      path, dataset.tables(), [&] { return nestedJson(sources.at(0).scenario, metrics); });
  dataset.stream(
      [&](std::size_t table, const std::vector<Cell>& row) {
        if (oneRun && table == metricsTable) {
          metrics.emplace_back(std::get<std::string>(row[1]), row[2]);
        }
        writer->write(table, row);
      },
      control);
  writer->commit(control);
}

}  // namespace

std::string endingOf(const std::filesystem::path& path) {
  if (!path.empty() && !path.has_filename()) return "/";
  const std::string name = canonicalName(utf8Of(path.filename()));
  for (const char* twofold :
       {".trace.json", ".map.png", ".map.svg", ".slide.png", ".slide.svg", ".slides.pdf"}) {
    if (name.ends_with(twofold)) return twofold;
  }
  return name.substr(std::min(name.rfind('.'), name.size()));
}

bool isTableTarget(const std::filesystem::path& path) {
  const std::string ending = endingOf(path);
  return ending == "/" || ending == ".csv" || ending == ".json" || ending == ".sqlite" ||
         ending == ".xlsx";
}

void exportTables(const std::filesystem::path& path, const Sources& sources,
                  const Catalogue& catalogue, const Control& control, const Summary& summary) {
  const Dataset dataset(sources, catalogue);
  const std::string ending = endingOf(path);
  if (ending == "/") {
    exportWith(*csvFolderWriter(path, dataset.tables()), dataset, control);
  } else if (ending == ".csv") {
    exportOneCsv(path, sources, dataset, control);
  } else if (ending == ".json") {
    exportJson(path, sources, dataset, control);
  } else if (ending == ".xlsx") {
    exportWith(*excelWriter(path, dataset.tables(), summary), dataset, control);
  } else if (ending == ".sqlite") {
    try {
      exportWith(*sqliteWriter(path, dataset.tables()), dataset, control);
    } catch (const SqliteError& error) {
      throw WriteFailed(path, Text::verbatim(error.what()));
    }
  } else {
    throw BadInput(Text::tr("Expected a name that ends in one of these, not \"%2\": %1")
                       .arg("/ .csv .json .sqlite .xlsx")
                       .arg(utf8Of(path)));
  }
}

}  // namespace idemsim
