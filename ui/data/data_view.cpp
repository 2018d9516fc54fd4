#include "ui/data/data_view.h"

#include <QCheckBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QShortcut>

#include "simulation/kernel/quantities.h"
#include "ui/common/job_bar.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/data/cell_table.h"
#include "ui/data/column_tree.h"
#include "ui/data/query_session.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

DataView::DataView(Workspace& workspace, QuerySession& session, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      session_(session),
      editor_(new QPlainTextEdit(session_.sql)),
      status_(plainLabel()),
      table_(new CellTable(Ui::tr("Rows of the answer"))),
      columns_(new ColumnTree) {
  constexpr int kEditorLines = 5;
  editor_->setObjectName("sql");
  editor_->setAccessibleName(Ui::tr("SQL query"));
  editor_->setFont(codeFont(font()));
  editor_->setTabChangesFocus(true);
  editor_->setFixedHeight(editor_->fontMetrics().lineSpacing() * kEditorLines + 12);
  status_->setObjectName("queryStatus");
  table_->setObjectName("queryAnswer");
  columns_->setMaximumWidth(fontMetrics().height() * 17);
  columns_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  columns_->setExpandsOnDoubleClick(false);
  connect(columns_, &QTreeWidget::itemActivated, this,
          [this](const QTreeWidgetItem* item) { editor_->insertPlainText(item->text(0)); });
  QVBoxLayout* layout = column();
  auto* halves = new QHBoxLayout(this);
  halves->addLayout(layout, 3);
  halves->addWidget(columns_, 1);
  layout->addLayout(makeControls());
  layout->addWidget(editor_);
  layout->addWidget(new JobBar(session_.job(), Ui::tr("Querying")));
  layout->addWidget(status_);
  layout->addWidget(table_, 1);

  new QShortcut(
      Qt::CTRL | Qt::Key_Return, this, this, [this] { session_.run(); },
      Qt::WidgetWithChildrenShortcut);
  connect(editor_, &QPlainTextEdit::textChanged, this,
          [this] { session_.sql = editor_->toPlainText(); });
  connect(&session_, &QuerySession::answered, this, &DataView::showAnswer);
  connect(&session_.job(), &Job::changed, this, &DataView::showStatus);
  for (const auto signal : {&Workspace::resultsChanged, &Workspace::pinChanged}) {
    connect(&workspace, signal, this, [this] {
      if (isVisible() && session_.isStale()) session_.run();
    });
  }
  showAnswer();
}

QLayout* DataView::makeControls() {
  QPushButton* run = pushButton(Ui::tr("Run the query"), "runQuery", [this] { session_.run(); });
  run->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
  auto* examples = new QPushButton(Ui::tr("Examples"));
  examples->setObjectName("exampleQueries");
  examples->setMenu(new QMenu(examples));
  for (const ExampleQuery& example : exampleQueries()) {
    examples->menu()->addAction(shown(example.title), this, [this, &example] {
      // Unlike setting the text, this can be undone.
      editor_->selectAll();
      editor_->insertPlainText(qString(example.sql));
      session_.run();
    });
  }
  auto* events = new QCheckBox(Ui::tr("Include the table of events"));
  events->setChecked(session_.events == Events::included);
  connect(events, &QCheckBox::toggled, this, [this](bool on) {
    session_.events = on ? Events::included : Events::left_out;
    session_.run();
  });
  QHBoxLayout* controls = row();
  controls->addWidget(run);
  controls->addWidget(examples);
  controls->addStretch();
  controls->addWidget(events);
  return controls;
}

void DataView::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  if (session_.isStale()) session_.run();
}

void DataView::showAnswer() {
  QStringList header;
  for (const std::string& column : session_.answer().columns)
    header << qString(column).simplified();
  table_->setRows(header, session_.answer().rows);
  columns_->setColumns(session_.columns());
  showStatus();
}

void DataView::showStatus() {
  const QueryResult& answer = session_.answer();
  const bool failed = !session_.error().empty();
  const QString count = qString(groupedDigits(std::ssize(answer.rows)));
  QString text =
      answer.cutShort
          ? Ui::tr("These are the first %1 rows. Export the tables to get more.").arg(count)
          : Ui::tr("Rows: %1.").arg(count);
  if (workspace_.pinned().record != nullptr)
    text += ' ' + Ui::tr("The pinned run has run_id 1, and the present one 2.");
  if (answer.columns.empty()) text.clear();
  status_->setText(failed ? shown(session_.error()) : text);
  setInk(*status_, failed ? theme().bad : theme().faint);
  table_->setEnabled(!failed && !session_.job().isRunning());
}

}  // namespace idemsim
