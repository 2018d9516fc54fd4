#include "ui/history/history_view.h"

#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QShortcut>
#include <QSplitter>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/history/entry_details.h"
#include "ui/history/entry_list.h"
#include "ui/history/history_store.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

HistoryView::HistoryView(Workspace& workspace, HistoryStore& store, const Job& sweepJob,
                         QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      store_(store),
      search_(new QLineEdit(store_.words)),
      list_(new EntryList(store_, std::bind_front(&HistoryView::rename, this))),
      details_(new EntryDetails(workspace.catalogue())),
      status_(plainLabel()) {
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(makeTopRow());
  auto* panes = new QSplitter;
  panes->setChildrenCollapsible(false);
  panes->setHandleWidth(layout->spacing() * 2);
  panes->addWidget(makeListPane());
  panes->addWidget(details_);
  panes->setSizes({4900, 5100});
  layout->addWidget(panes, 1);
  layout->addWidget(status_);
  status_->setObjectName("historyStatus");
  status_->setTextInteractionFlags(Qt::TextSelectableByMouse);

  // Queued, because a change may come from inside one of the list's own items.
  connect(&store_, &HistoryStore::changed, this, &HistoryView::reload, Qt::QueuedConnection);
  connect(&workspace, &Workspace::resultsChanged, this, &HistoryView::showStatus);
  connect(&sweepJob, &Job::changed, this, &HistoryView::showStatus);
  connect(list_, &EntryList::chosen, this, &HistoryView::showSelection);
  connect(list_, &EntryList::activated, this, &HistoryView::openSelection);
}

QLayout* HistoryView::makeTopRow() {
  search_->setObjectName("historySearch");
  search_->setPlaceholderText(Ui::tr("Search names and settings"));
  search_->setAccessibleName(search_->placeholderText());
  search_->setClearButtonEnabled(true);
  connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
    store_.words = words;
    reload();
  });
  keepRun_ =
      pushButton(Ui::tr("Keep the present run"), "keepRun", [this] { keep(EntryKind::run); });
  keepSweep_ =
      pushButton(Ui::tr("Keep the present sweep"), "keepSweep", [this] { keep(EntryKind::sweep); });
  QHBoxLayout* top = row();
  top->addWidget(keepRun_);
  top->addWidget(keepSweep_);
  top->addWidget(search_, 1);
  return top;
}

QWidget* HistoryView::makeListPane() {
  open_ = pushButton(Ui::tr("Open"), "openKept", [this] { openSelection(); });
  compare_ = pushButton(Ui::tr("Compare timelines"), "compareKept", [this] { openSelection(); });
  rename_ = pushButton(Ui::tr("Rename"), "renameKept", [this] { list_->editName(); });
  delete_ = pushButton(Ui::tr("Delete"), "deleteKept", [this] { askToDelete(); });
  new QShortcut(Qt::Key_F2, list_, rename_, &QPushButton::click, Qt::WidgetShortcut);
  new QShortcut(Qt::Key_Delete, list_, delete_, &QPushButton::click, Qt::WidgetShortcut);
  auto* pane = new QWidget;
  QVBoxLayout* layout = column(pane);
  layout->addWidget(list_, 1);
  QHBoxLayout* buttons = row();
  layout->addLayout(buttons);
  for (QPushButton* button : {open_, compare_, rename_}) buttons->addWidget(button);
  buttons->addStretch();
  buttons->addWidget(delete_);
  return pane;
}

void HistoryView::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  reload();
}

ExportOffer HistoryView::exportOffer() {
  return NothingToExport{Ui::tr("Open an entry to export its results.")};
}

void HistoryView::keep(EntryKind kind) {
  if (const QString why = store_.whyNotKept(kind); !why.isEmpty())
    return showError(window(), Ui::tr("Nothing was kept."), why);
  if (!store_.keep(kind)) {
    showError(window(), Ui::tr("The history was not changed."), shown(store_.problem()));
    return;
  }
  Q_EMIT workspace_.viewRequested("history");
  reload();
  list_->editName();
}

void HistoryView::rename(EntryId id, const QString& name) {
  change([&](History& history) { history.rename(id, name.toStdString()); });
}

void HistoryView::change(const std::function<void(History&)>& action) {
  if (store_.change(action)) return;
  showError(this, Ui::tr("The history was not changed."), shown(store_.problem()));
  QMetaObject::invokeMethod(this, &HistoryView::reload, Qt::QueuedConnection);
}

void HistoryView::reload() {
  if (!isVisible()) return;
  if (search_->text() != store_.words) {
    const QSignalBlocker quiet(search_);
    search_->setText(store_.words);
  }
  std::vector<EntryId> ids;
  store_.use([&](const History& history) { ids = history.search(store_.words.toStdString()); });
  list_->showEntries(std::move(ids), store_.selection);
  showSelection();
}

void HistoryView::showSelection() {
  store_.selection = list_->selectedIds();
  const std::size_t count = store_.selection.size();
  std::vector<std::vector<KeptMetric>> metrics;
  const auto read = [&](const History& history) {
    for (const EntryId id : store_.selection) {
      const std::optional<HistoryEntry> entry = history.entry(id);
      if (!entry) continue;
      shown_.push_back(*entry);
      metrics.push_back(history.metrics(id));
    }
  };
  shown_.clear();
  if (count == 0 || count > 2 || !store_.use(read)) {
    shown_.clear();
    metrics.clear();
  }
  details_->showEntries(shown_, metrics);
  open_->setEnabled(shown_.size() == 1);
  rename_->setEnabled(shown_.size() == 1);
  compare_->setEnabled(shown_.size() == 2);
  delete_->setEnabled(count > 0);
  showStatus();
}

void HistoryView::showStatus() {
  for (const auto& [button, kind] :
       {std::pair{keepRun_, EntryKind::run}, {keepSweep_, EntryKind::sweep}}) {
    const QString why = store_.whyNotKept(kind);
    button->setEnabled(why.isEmpty());
    button->setToolTip(plainTip(why));
  }
  const bool failed = !store_.problem().empty();
  QString text = Ui::tr("Kept in %1").arg(QDir::toNativeSeparators(HistoryStore::path()));
  if (list_->isEmpty()) {
    text = store_.words.isEmpty()
               ? Ui::tr("Nothing is kept yet. Keep a run or a sweep to come back to it later.")
               : Ui::tr("No entry has all of these words.");
  }
  status_->setText(failed ? shown(store_.problem()) : text);
  setInk(*status_, failed ? theme().bad : theme().faint);
}

void HistoryView::openSelection() {
  // A copy, since opening one may reload this view.
  const std::vector<HistoryEntry> entries = shown_;
  const auto scenario = [&](std::size_t index) {
    return parseScenario(entries[index].scenario, entries[index].name, workspace_.catalogue())
        .scenario;
  };
  try {
    if (entries.size() == 2) workspace_.openComparison(scenario(0), scenario(1));
    if (entries.size() != 1) return;
    workspace_.openExample(scenario(0));
    if (entries[0].kind == EntryKind::sweep) Q_EMIT workspace_.viewRequested("tune");
  } catch (const BadInput&) {
    showError(this, Ui::tr("This entry cannot be opened."), shown(messageOfCurrentException()));
  }
}

void HistoryView::askToDelete() {
  auto* box = new QMessageBox(
      QMessageBox::Question, "idemsim",
      store_.selection.size() == 1 && !shown_.empty()
          ? Ui::tr("Delete “%1” for good?").arg(qString(shown_[0].name))
          : Ui::tr("Delete these %1 entries for good?").arg(store_.selection.size()),
      QMessageBox::Cancel, this);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  connect(
      box->addButton(Ui::tr("Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
      [this, ids = store_.selection] { change([&](History& history) { history.remove(ids); }); });
  box->setDefaultButton(QMessageBox::Cancel);
  box->open();
}

}  // namespace idemsim
