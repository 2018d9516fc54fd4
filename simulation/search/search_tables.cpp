#include "simulation/search/search_tables.h"

#include "simulation/scenario/writer.h"

namespace idemsim {
namespace {

const TableSpec kFindingsTable{
    "findings",
    "One row for each harmful outcome class, with the smallest example if search reached it.",
    {{"outcome", ColumnType::text, "The outcome class."},
     {"found", ColumnType::integer, "1 if search reached it, else 0."},
     {"faults", ColumnType::integer, "How many disturbances the example has."},
     {"cause", ColumnType::text, "The disturbances, in words."},
     {"scenario", ColumnType::text, "The example as a scenario file."}}};

const TableSpec kCoverageTable{
    "coverage",
    "What the search tried.",
    {{"faults", ColumnType::integer, "The most disturbances in one run that were asked for."},
     {"faults_covered", ColumnType::integer, "Every combination of up to this many was run."},
     {"runs", ColumnType::integer, "How many combinations were run."},
     {"exhausted", ColumnType::integer, "0 if the search stopped at its limit on runs, else 1."},
     {"cut_short", ColumnType::integer, "Runs that passed the limit on events, with no outcome."}}};

const TableSpec kWaysTable{
    "ways",
    "One row for each distinct way to a harm: the fewest faults first, and then the likeliest.",
    {{"outcome", ColumnType::text, "The outcome class."},
     {"way", ColumnType::text, "Its kinds of fault, layer, cause and effects, as one name."},
     {"faults", ColumnType::integer, "How many disturbances the example has."},
     {"cause", ColumnType::text, "The disturbances, in words."},
     {"scenario", ColumnType::text, "The example as a scenario file."}}};

const TableSpec kMatrixTable{
    "matrix",
    "One row for each design and kind of fault: the worst that one such fault can do.",
    {{"design_id", ColumnType::integer, "The design's row, from 1."},
     {"design", ColumnType::text, "The design's title."},
     {"fault_kind", ColumnType::text, "The kind of fault."},
     {"outcome", ColumnType::text, "The worst outcome; empty if no run of this kind had one."},
     {"cause", ColumnType::text, "The simplest fault with that outcome, in words."},
     {"runs", ColumnType::integer, "How many faults of this kind were tried."},
     {"runs_with_outcome", ColumnType::integer, "How many of them had that outcome."},
     {"cut_short", ColumnType::integer, "Runs that passed the limit on events, with no outcome."}}};

const TableSpec kDesignsTable{
    "designs",
    "The designs of the matrix.",
    {{"design_id", ColumnType::integer, "The design's row, from 1."},
     {"design", ColumnType::text, "The design's title."},
     {"scenario", ColumnType::text, "The design as it was searched, as a scenario file."}}};

void writeFindings(const SearchResult& result, const Catalogue& catalogue, const RowOut& out) {
  for (auto outcome = kOutcomes.rbegin(); isHarm(*outcome); ++outcome) {
    const std::string name(describe(*outcome).name);
    if (const Finding* finding = result.finding(*outcome)) {
      out(kFindingsTable, {name, std::int64_t{1}, std::int64_t{std::ssize(finding->disturbances)},
                           finding->cause.english(), writeScenario(finding->scenario, catalogue)});
    } else {
      out(kFindingsTable, {name, std::int64_t{0}, {}, {}, {}});
    }
  }
  out(kCoverageTable, {std::int64_t{result.faults}, std::int64_t{result.faultsCovered}, result.runs,
                       std::int64_t{result.exhausted() ? 1 : 0}, result.cutShort});
  for (const Finding& each : result.ways) {
    out(kWaysTable, {std::string(describe(each.outcome).name), each.way.name(),
                     std::int64_t{std::ssize(each.disturbances)}, each.cause.english(),
                     writeScenario(each.scenario, catalogue)});
  }
}

void writeMatrixRows(const Matrix& matrix, const Catalogue& catalogue, const RowOut& out) {
  const std::vector<DisturbanceKind> columns = matrix.columns();
  std::int64_t id = 0;
  for (const MatrixRow& row : matrix.rows) {
    out(kDesignsTable, {++id, row.name, writeScenario(row.design, catalogue)});
    for (const DisturbanceKind kind : columns) {
      const MatrixCell& cell = row.cells[kind];
      Cell outcome;
      Cell cause;
      if (cell.worst) {
        outcome = std::string(describe(cell.worst->outcome).name);
        cause = cell.worst->cause.english();
      }
      out(kMatrixTable, {id, row.name, std::string(describe(kind).name), outcome, cause, cell.runs,
                         cell.runsAsBad, cell.cutShort});
    }
  }
}

}  // namespace

TableSource searchTables(const SearchResult& result, const Catalogue& catalogue) {
  return {"search",
          result.base,
          {&kFindingsTable, &kCoverageTable, &kWaysTable},
          [result, &catalogue](const RowOut& out, const Control& /*control*/) {
            writeFindings(result, catalogue, out);
          }};
}

TableSource matrixTables(const Matrix& matrix, const Catalogue& catalogue) {
  Scenario titled;
  titled.values.set(settings::kTitle, "Designs against kinds of fault");
  return {"matrix",
          titled,
          {&kMatrixTable, &kDesignsTable},
          [matrix, &catalogue](const RowOut& out, const Control& /*control*/) {
            writeMatrixRows(matrix, catalogue, out);
          }};
}

}  // namespace idemsim
