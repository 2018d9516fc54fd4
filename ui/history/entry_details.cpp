#include "ui/history/entry_details.h"

#include <QPlainTextEdit>

#include "simulation/scenario/changes.h"
#include "simulation/scenario/reader.h"
#include "ui/common/job.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/data/cell_table.h"

namespace idemsim {
namespace {

// An entry whose scenario can no longer be read still has its figures.
Scenario scenarioIfReadable(const HistoryEntry& entry, const Catalogue& catalogue) {
  try {
    return parseScenario(entry.scenario, entry.name, catalogue).scenario;
  } catch (const BadInput&) {
    return {};
  }
}

}  // namespace

EntryDetails::EntryDetails(const Catalogue& catalogue)
    : catalogue_(catalogue),
      title_(plainLabel()),
      figures_(new CellTable(Ui::tr("Kept figures"))),
      textHeading_(headingLabel({})),
      text_(new QPlainTextEdit) {
  title_->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  figures_->setObjectName("keptFigures");
  text_->setObjectName("keptText");
  text_->setReadOnly(true);
  QVBoxLayout* layout = column(this);
  layout->addWidget(title_);
  layout->addWidget(figures_, 3);
  layout->addWidget(textHeading_);
  layout->addWidget(text_, 2);
  showEntries({}, {});
}

QString EntryDetails::differences(const HistoryEntry& older, const HistoryEntry& newer) const {
  QStringList lines;
  if (older.version != newer.version) {
    lines << shown(SettingChange{"", Text::tr("Version"), Text::verbatim(older.version),
                                 Text::verbatim(newer.version)}
                       .describe());
  }
  try {
    const auto scenario = [&](const HistoryEntry& entry) {
      return parseScenario(entry.scenario, entry.name, catalogue_).scenario;
    };
    for (const SettingChange& change :
         changesBetween(scenario(older), scenario(newer), catalogue_)) {
      lines << shown(change.describe());
    }
  } catch (const BadInput&) {
    lines << shown(messageOfCurrentException());
  }
  return lines.isEmpty() ? Ui::tr("No setting differs.") : lines.join('\n');
}

void EntryDetails::showEntries(const std::vector<HistoryEntry>& entries,
                               const std::vector<std::vector<KeptMetric>>& metrics) {
  const bool two = entries.size() == 2;
  const bool anySweep = std::ranges::count(entries, EntryKind::sweep, &HistoryEntry::kind) > 0;
  QStringList header{Ui::tr("Metric")};
  if (anySweep) header.prepend(Ui::tr("Settings"));
  const auto firstFigure = static_cast<int>(header.size());
  header << (two ? QStringList{Ui::tr("Before"), Ui::tr("After"), Ui::tr("Change")}
                 : QStringList{Ui::tr("Value")});
  CellTable::Rows rows;
  std::vector<MetricSide> sides;
  for (std::size_t i = 0; i < entries.size(); ++i)
    sides.push_back({metrics[i], &catalogue_, scenarioIfReadable(entries[i], catalogue_)});
  for (const MetricLine& line : sideBySide(sides)) {
    std::vector<Cell>& cells = rows.emplace_back();
    if (anySweep) cells.emplace_back(line.cell);
    cells.emplace_back(shown(line.label).toStdString());
    for (const Text& figure : line.figures) cells.emplace_back(shown(figure).toStdString());
    if (two) cells.emplace_back(line.change);
  }
  figures_->setRows(entries.empty() ? QStringList() : header, std::move(rows), firstFigure);

  textHeading_->setText(two ? Ui::tr("Changed settings") : Ui::tr("Scenario"));
  text_->setAccessibleName(textHeading_->text());
  text_->setFont(two ? font() : codeFont(font()));
  if (entries.empty()) {
    title_->setText(Ui::tr("Select one entry to see it, or two to compare them."));
    text_->clear();
  } else if (two) {
    title_->setText(qString(entries[0].name) + "  →  " + qString(entries[1].name));
    text_->setPlainText(differences(entries[0], entries[1]));
  } else {
    title_->setText(qString(entries[0].name));
    text_->setPlainText(qString(entries[0].scenario));
  }
}

}  // namespace idemsim
