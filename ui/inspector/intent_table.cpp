#include "ui/inspector/intent_table.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

#include "simulation/kernel/quantities.h"
#include "ui/common/marks.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/workspace/results_page.h"

namespace idemsim {
namespace {

using Column = IntentModel::Column;

std::int64_t numberIn(const IntentSummary& intent, Column column) {
  switch (column) {
    case Column::intent: return static_cast<std::int64_t>(intent.id);
    case Column::outcome: return static_cast<std::int64_t>(intent.outcome);
    case Column::told: return static_cast<std::int64_t>(intent.told);
    case Column::requests: return intent.requests;
    case Column::executions: return intent.executions;
    case Column::writes: return intent.writes;
    case Column::charges: return intent.charges;
    case Column::duplicated: return intent.duplicated.bits();
    case Column::missing: return intent.missing.bits();
    case Column::first_click: return intent.firstClick.micros();
    case Column::answer_time: return intent.answerTime.micros();
    case Column::cause: break;
  }
  // Groups equal causes, layer by layer.
  if (intent.cause == nullptr) return 0;
  const std::size_t group = intent.layer ? indexOf(*intent.layer) + 2 : 1;
  return static_cast<std::int64_t>(group << 32U | (hashName(intent.cause->name) >> 32U));
}

EnumSet<Outcome> hiddenBy(int choice) {
  EnumSet<Outcome> hidden;
  for (const Outcome outcome : kOutcomes) {
    if (choice == 1 ? !isHarm(outcome) : choice > 1 && static_cast<int>(outcome) != choice - 2)
      hidden.insert(outcome);
  }
  return hidden;
}

}  // namespace

void IntentModel::show(std::shared_ptr<const RunRecord> record, const Filter& filter) {
  beginResetModel();
  record_ = std::move(record);
  places_.clear();
  const QString words = filter.words.trimmed();
  const auto number = static_cast<IntentId>(words.toUInt());
  std::map<std::array<std::int64_t, 3>, bool> matches;
  for (std::uint32_t place = 0; place < record_->rows.size(); ++place) {
    const IntentSummary& intent = record_->rows[place].summary;
    if (filter.hidden.contains(intent.outcome)) continue;
    const auto [match, isNew] =
        matches.try_emplace({numberIn(intent, Column::cause), numberIn(intent, Column::duplicated),
                             numberIn(intent, Column::missing)});
    if (isNew) match->second = wordsOf(intent).contains(words, Qt::CaseInsensitive);
    if (match->second || intent.id == number) places_.push_back(place);
  }
  sortPlaces();
  endResetModel();
}

void IntentModel::sort(int column, Qt::SortOrder order) {
  beginResetModel();
  sortedBy_ = static_cast<Column>(column);
  order_ = order;
  sortPlaces();
  endResetModel();
}

void IntentModel::sortPlaces() {
  std::vector<std::pair<std::int64_t, std::uint32_t>> keyed;
  keyed.reserve(places_.size());
  for (const std::uint32_t place : places_)
    keyed.emplace_back(
        numberIn(record_->rows[place].summary, sortedBy_) * (order_ == Qt::AscendingOrder ? 1 : -1),
        place);
  std::ranges::stable_sort(keyed);
  std::ranges::transform(keyed, places_.begin(), &std::pair<std::int64_t, std::uint32_t>::second);
}

int IntentModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(places_.size());
}
int IntentModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(Column::cause) + 1;
}

QString IntentModel::causeOf(const IntentSummary& intent) const {
  if (intent.cause == nullptr) return {};
  if (!intent.layer) return shown(intent.cause->label);
  const bool leaked = intent.outcome == Outcome::duplicated || intent.outcome == Outcome::stale;
  return shown(Text::tr("%1: %2 (%3)")
                   .arg(record_->legend->layers[*intent.layer].label)
                   .arg(describe(leaked ? Verdict::leaked : Verdict::wrongful).label)
                   .arg(intent.cause->label));
}

QString IntentModel::wordsOf(const IntentSummary& intent) const {
  const Legend& legend = *record_->legend;
  if (!applies(Column::duplicated)) return causeOf(intent);
  return causeOf(intent) + '\n' + shown(legend.labelsOf(intent.duplicated)) + '\n' +
         shown(legend.labelsOf(intent.missing));
}

bool IntentModel::applies(Column column) const {
  const bool isUsual = record_->legend->hasOnlyUsualEffects();
  if (column == Column::writes || column == Column::charges) return isUsual;
  return !isUsual || (column != Column::duplicated && column != Column::missing);
}

QVariant IntentModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const IntentSummary& intent = summaryAt(index.row());
  const auto which = static_cast<Column>(index.column());
  const bool isEffects = which == Column::duplicated || which == Column::missing;
  if (role == Qt::TextAlignmentRole && isEffects) return static_cast<int>(Qt::AlignCenter);
  const bool isWords = which == Column::outcome || which == Column::told || which == Column::cause;
  if (role == Qt::TextAlignmentRole)
    return static_cast<int>((isWords ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
  if (role == Qt::DecorationRole && which == Column::outcome) return outcomeIcon(intent.outcome);
  if (role != Qt::DisplayRole) return {};
  switch (which) {
    case Column::outcome: return shown(describe(intent.outcome).label);
    case Column::told: return shown(describe(intent.told).label);
    case Column::first_click: return qString(clockTime(intent.firstClick));
    case Column::answer_time: return qString(roundedDuration(intent.answerTime, 4));
    case Column::duplicated: return shown(record_->legend->labelsOf(intent.duplicated));
    case Column::missing: return shown(record_->legend->labelsOf(intent.missing));
    case Column::cause: return causeOf(intent);
    default: return QString::number(numberIn(intent, which));
  }
}

QVariant IntentModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
  return QStringList{Ui::tr("Intent"),      Ui::tr("Outcome"),    Ui::tr("Told"),
                     Ui::tr("Requests"),    Ui::tr("Executions"), Ui::tr("Writes"),
                     Ui::tr("Charges"),     Ui::tr("Done again"), Ui::tr("Never done"),
                     Ui::tr("First click"), Ui::tr("Answer in"),  Ui::tr("Cause")}
      .value(section);
}

IntentTable::IntentTable(Workspace& workspace, QWidget* parent) : QWidget(parent) {
  QComboBox* outcomes = comboBox(Ui::tr("Outcome"));
  outcomes->setObjectName("outcome_filter");
  outcomes->setMinimumContentsLength(14);
  outcomes->addItems({Ui::tr("All outcomes"), Ui::tr("Any harm")});
  for (const Outcome outcome : kOutcomes)
    outcomes->addItem(outcomeIcon(outcome), shown(describe(outcome).label));
  auto* words = new QLineEdit;
  words->setObjectName("intent_filter");
  words->setPlaceholderText(Ui::tr("An intent's number, a cause or an effect"));
  words->setAccessibleName(words->placeholderText());
  auto* count = new QLabel;

  auto* model = new IntentModel(this);
  auto* table = new QTableView;
  table->setObjectName("intents");
  table->setAccessibleName(Ui::tr("Intents"));
  table->setModel(model);
  table->verticalHeader()->hide();
  table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
  table->horizontalHeader()->setStretchLastSection(true);
  table->horizontalHeader()->setResizeContentsPrecision(40);
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  table->setTabKeyNavigation(false);
  table->setAlternatingRowColors(true);
  table->setShowGrid(false);
  table->sortByColumn(static_cast<int>(Column::outcome), Qt::DescendingOrder);
  table->setSortingEnabled(true);
  for (const auto signal : {&QTableView::doubleClicked, &QTableView::activated}) {
    connect(table, signal, this, [model, &workspace](const QModelIndex& index) {
      workspace.openIntent(model->intentAt(index.row()));
    });
  }

  const auto refresh = [=, &workspace] {
    if (workspace.record() == nullptr) return;
    model->show(workspace.record(), {hiddenBy(outcomes->currentIndex()), words->text()});
    for (const Column column : enumeratorsThrough<Column::cause>())
      table->setColumnHidden(static_cast<int>(column), !model->applies(column));
    table->resizeColumnsToContents();
    // With no grid, the words of one column would run into the next.
    for (const Column padded : {Column::outcome, Column::told}) {
      const auto column = static_cast<int>(padded);
      table->setColumnWidth(column, table->columnWidth(column) + table->fontMetrics().height());
    }
    count->setText(Ui::tr("%1 of %2 intents. Double-click one to open it.")
                       .arg(qString(groupedDigits(model->rowCount({}))),
                            qString(groupedDigits(workspace.record()->metrics.intents))));
  };
  connect(outcomes, &QComboBox::currentIndexChanged, this, refresh);
  connect(words, &QLineEdit::textChanged, this, refresh);
  followResults(*this, workspace, refresh);

  QHBoxLayout* filters = row();
  filters->addWidget(outcomes);
  filters->addWidget(words, 1);
  filters->addWidget(count, 1);
  auto* parts = new QVBoxLayout(this);
  parts->addLayout(filters);
  parts->addWidget(table);
}

}  // namespace idemsim
