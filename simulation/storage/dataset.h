#pragma once

#include "simulation/storage/table_writer.h"

namespace idemsim {

// Everything that an export of some sources holds: `runs`, `settings`, the sources' own tables and
// `dictionary`, with `run_id` put in front. The sources and the catalogue must outlive it.
class Dataset {
 public:
  using Rows = std::function<void(std::size_t table, const std::vector<Cell>& row)>;

  Dataset(const std::vector<TableSource>& sources, const Catalogue& catalogue);

  const Tables& tables() const { return tables_; }
  // The table's place in `tables()`, or their count if there is none of that name.
  std::size_t find(std::string_view name) const;
  void stream(const Rows& out, const Control& control) const;

 private:
  void add(const TableSpec& table);

  const std::vector<TableSource>& sources_;
  const Catalogue& catalogue_;
  Tables tables_;
};

// The share of `control`'s progress that belongs to one of several equal parts.
Control partOf(const Control& control, std::size_t part, std::size_t parts);

}  // namespace idemsim
