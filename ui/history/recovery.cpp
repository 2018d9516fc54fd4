#include "ui/history/recovery.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageBox>
#include <QUuid>

#include "simulation/results/staged_file.h"
#include "simulation/scenario/files.h"
#include "simulation/scenario/writer.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/history/data_folder.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

QDir unsavedFolder() { return {dataFolder().filePath("unsaved")}; }

QJsonObject snapshotOf(const Document& document, const Catalogue& catalogue) {
  QJsonObject snapshot{{"path", document.path},
                       {"scenario", qString(writeScenario(document.scenario, catalogue))},
                       {"saved", qString(writeScenario(document.saved, catalogue))},
                       {"saved_text", qString(document.savedText)}};
  if (document.shelved != nullptr) snapshot["shelved"] = snapshotOf(*document.shelved, catalogue);
  return snapshot;
}

// Throws BadInput.
Document documentIn(const QJsonObject& snapshot, const Catalogue& catalogue) {
  const auto scenario = [&](const char* name) {
    return parseScenario(snapshot[name].toString().toStdString(), "", catalogue).scenario;
  };
  Document document = Document::untitled(scenario("saved"));
  document.scenario = scenario("scenario");
  document.savedText = snapshot["saved_text"].toString().toStdString();
  document.path = snapshot["path"].toString();
  if (snapshot.contains("shelved")) {
    document.shelved =
        std::make_shared<const Document>(documentIn(snapshot["shelved"].toObject(), catalogue));
  }
  return document;
}

struct Orphan {
  QFileInfo file;
  std::shared_ptr<QLockFile> lock;  // Held, so that no other window offers it too.
  Document document;
};

std::optional<Orphan> newestOrphan(const Catalogue& catalogue) {
  for (const QFileInfo& file : unsavedFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    auto lock = std::make_shared<QLockFile>(file.filePath() + ".lock");
    lock->setStaleLockTime(0);
    if (!lock->tryLock()) continue;
    try {
      const std::string json = readTextFile(pathOf(file.filePath()), 16 * kLargestScenario);
      return Orphan{
          file, lock,
          documentIn(QJsonDocument::fromJson(QByteArray::fromStdString(json)).object(), catalogue)};
    } catch (const BadInput&) {
      continue;  // A newer version may have left it, and can still read it.
    }
  }
  return std::nullopt;
}

}  // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      path_(unsavedFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(path_ + ".lock") {
  connect(&workspace, &Workspace::documentChanged, this, &Recovery::update);
  update();
}

Recovery::~Recovery() { QFile::remove(path_); }

void Recovery::update() {
  if (!workspace_.hasUnsavedWork()) {
    QFile::remove(path_);
    lock_.unlock();
    return;
  }
  try {
    if (!lock_.isLocked() && unsavedFolder().mkpath(".")) lock_.tryLock();
    const QJsonDocument json(snapshotOf(workspace_.document(), workspace_.catalogue()));
    writeFileAtomically(pathOf(path_), json.toJson().toStdString());
  } catch (const WriteFailed& failure) {
    if (std::exchange(warned_, true)) return;
    showError(QApplication::activeWindow(),
              Ui::tr("Unsaved work cannot be kept safe from a crash."), shown(failure.message()));
  }
}

void Recovery::offer(QWidget* window) {
  const std::optional<Orphan> orphan = newestOrphan(workspace_.catalogue());
  if (!orphan) return;
  const Document& work = orphan->document;
  const bool behindExample = work.shelved != nullptr && work.shelved->isModified();
  auto* box =
      new QMessageBox(QMessageBox::Question, "idemsim",
                      Ui::tr("idemsim ended on %1 with unsaved changes to “%2”. Restore them?")
                          .arg(orphan->file.lastModified().toString("yyyy-MM-dd HH:mm"),
                               (behindExample ? *work.shelved : work).title()),
                      QMessageBox::NoButton, window);
  box->setObjectName("recovery");
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setDefaultButton(box->addButton(Ui::tr("Restore"), QMessageBox::AcceptRole));
  box->addButton(Ui::tr("Discard"), QMessageBox::DestructiveRole);
  box->setEscapeButton(box->addButton(Ui::tr("Ask me next time"), QMessageBox::RejectRole));
  connect(box, &QMessageBox::buttonClicked, this,
          [this, box, orphan = *orphan](QAbstractButton* button) {
            const QMessageBox::ButtonRole role = box->buttonRole(button);
            if (role == QMessageBox::AcceptRole) {
              workspace_.open(orphan.document);
              workspace_.requestExplore(ExploreTab::timeline);
            }
            const bool copied = role == QMessageBox::AcceptRole && QFile::exists(path_);
            if (copied || role == QMessageBox::DestructiveRole)
              QFile::remove(orphan.file.filePath());
          });
  box->open();
}

}  // namespace idemsim
