#include "ui/workspace/file_actions.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include "simulation/files/staged_file.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

void rememberRecent(const QString& path) {
  constexpr int kMostRecent = 10;
  QStringList recent = QSettings().value("recent").toStringList();
  recent.removeAll(path);
  recent.prepend(path);
  QSettings().setValue("recent", recent.mid(0, kMostRecent));
}

QFileDialog* scenarioDialog(QWidget& window, const QString& title, const QString& start) {
  auto* dialog = new QFileDialog(&window, title, start,
                                 Ui::tr("Scenarios (*.toml)") + ";;" + Ui::tr("All files (*)"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  return dialog;
}

QString presetGroupName(const QString& folder) {
  const std::map<QString, QString> names{{"1-sources", Ui::tr("Where duplicates come from")},
                                         {"2-tokens", Ui::tr("Tokens and records")},
                                         {"3-locks", Ui::tr("Locks")},
                                         {"4-database", Ui::tr("The database")},
                                         {"5-messages", Ui::tr("Messages")},
                                         {"6-together", Ui::tr("All the layers, and at scale")},
                                         {"7-real-systems", Ui::tr("Defaults of real systems")},
                                         {"8-middleware", Ui::tr("Idempotency middleware")},
                                         {"9-handlers", Ui::tr("Handlers in Lua")}};
  return names.contains(folder) ? names.at(folder) : folder;
}

}  // namespace

QStringList presetPaths() {
  QStringList paths;
  for (QDirIterator files(":/idemsim/scenarios", {"*.toml"}, QDir::Files,
                          QDirIterator::Subdirectories);
       files.hasNext();)
    paths << files.next();
  paths.sort();
  return paths;
}

void FileActions::newScenario() {
  afterConfirming([this] {
    workspace_.open(Document::untitled({}));
    workspace_.requestExplore(ExploreTab::map);
  });
}

void FileActions::chooseAndOpen() {
  QFileDialog* dialog = scenarioDialog(window_, Ui::tr("Open a scenario"),
                                       QFileInfo(workspace_.document().path).path());
  dialog->setFileMode(QFileDialog::ExistingFile);
  connect(dialog, &QFileDialog::fileSelected, this, &FileActions::open);
  dialog->open();
}

std::optional<Document> FileActions::read(const QString& path) {
  try {
    return Document::read(path, workspace_.catalogue());
  } catch (const BadInput&) {
    showError(&window_, Ui::tr("The scenario was not opened."), shown(messageOfCurrentException()));
    return std::nullopt;
  }
}

void FileActions::open(const QString& path) {
  if (!read(path)) return;
  afterConfirming([this, path] {
    // Read again, since saving first may have rewritten this very file.
    const std::optional<Document> document = read(path);
    if (!document) return;
    workspace_.open(*document);
    if (!document->path.isEmpty()) rememberRecent(document->path);
    workspace_.requestExplore(ExploreTab::map);
  });
}

void FileActions::save(const std::function<void()>& then) {
  if (workspace_.document().path.isEmpty()) return saveAs(then);
  saveTo(workspace_.document().path, then);
}

void FileActions::saveAs(const std::function<void()>& then) {
  const QString& path = workspace_.document().path;
  chooseAndSave(path.isEmpty() ? "scenario.toml" : path, then);
}

void FileActions::chooseAndSave(const QString& suggested, const std::function<void()>& then) {
  QFileDialog* dialog = scenarioDialog(window_, Ui::tr("Save the scenario"), suggested);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix("toml");
  connect(dialog, &QFileDialog::fileSelected, this,
          [this, then](const QString& chosen) { saveTo(chosen, then); });
  dialog->open();
}

void FileActions::saveTo(const QString& path, const std::function<void()>& then) {
  try {
    workspace_.save(path);
  } catch (const ChangedOutside&) {
    return workspace_.document().isModified() ? askAboutOutsideEdits(then) : reload();
  } catch (const WriteFailed& failure) {
    return showError(&window_, Ui::tr("The scenario was not saved."), shown(failure.message()));
  }
  rememberRecent(workspace_.document().path);
  if (then) then();
}

void FileActions::reload() {
  if (const std::optional<Document> onDisk = read(workspace_.document().path))
    workspace_.reload(*onDisk);
}

void FileActions::askAboutOutsideEdits(const std::function<void()>& then) {
  const QString path = workspace_.document().path;
  auto* box = new QMessageBox(
      QMessageBox::Warning, "idemsim",
      Ui::tr("“%1” has been changed outside this window, so it was not saved over.\n\nSave your "
             "version under another name, or load the file. Undo then brings your settings back.")
          .arg(QFileInfo(path).fileName()),
      QMessageBox::Cancel, &window_);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* elsewhere = box->addButton(Ui::tr("Save mine as…"), QMessageBox::AcceptRole);
  const QPushButton* load = box->addButton(Ui::tr("Load the file"), QMessageBox::ActionRole);
  box->setDefaultButton(elsewhere);
  connect(box, &QMessageBox::finished, this, [=, this] {
    if (box->clickedButton() == elsewhere) chooseAndSave(pathBeside(path, "mine"), then);
    if (box->clickedButton() == load) reload();
  });
  box->open();
}

void FileActions::afterConfirming(const std::function<void()>& then) {
  if (!workspace_.hasUnsavedWork()) return then();
  if (!workspace_.document().isModified()) workspace_.leaveExample();
  auto* box = new QMessageBox(
      QMessageBox::Question, "idemsim",
      Ui::tr("“%1” has changes that are not saved.").arg(workspace_.document().title()),
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  connect(box, &QMessageBox::finished, this, [this, then](int answer) {
    // Behind an example there may be a second document to ask about.
    const auto goOn = [this, then] {
      if (workspace_.document().shelved == nullptr) return then();
      workspace_.leaveExample();
      afterConfirming(then);
    };
    if (answer == QMessageBox::Save) save(goOn);
    if (answer == QMessageBox::Discard) goOn();
  });
  box->open();
}

void FileActions::fillWithPresets(QMenu& menu) {
  std::map<QString, QMenu*> groups;
  for (const QString& path : presetPaths()) {
    const QString folder = path.section('/', -2, -2);
    if (!groups.contains(folder)) groups[folder] = menu.addMenu(presetGroupName(folder));
    groups[folder]
        ->addAction(Document::read(path, workspace_.catalogue()).title(), this,
                    [this, path] { open(path); })
        ->setObjectName("preset:" + QFileInfo(path).baseName());
  }
}

void FileActions::fillWithRecent(QMenu& menu) {
  menu.clear();
  for (const QString& path : QSettings().value("recent").toStringList())
    menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
  if (menu.isEmpty()) menu.addAction(Ui::tr("none"))->setEnabled(false);
}

}  // namespace idemsim
