#include "ui/history/unsaved_copy.h"

#include <QJsonDocument>

#include "simulation/files/staged_file.h"
#include "simulation/scenario/writer.h"
#include "ui/common/data_folder.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

QJsonObject jsonOf(const Document& document, const Catalogue& catalogue) {
  QJsonObject snapshot{{"path", document.path},
                       {"title", document.title()},
                       {"unchanged", !document.isModified()},
                       {"scenario", qString(document.text(catalogue))},
                       {"saved", qString(writeScenario(document.saved, catalogue))},
                       {"saved_text", qString(document.savedText)}};
  if (document.shelved != nullptr) snapshot["shelved"] = jsonOf(*document.shelved, catalogue);
  return snapshot;
}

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

}  // namespace

QDir unsavedFolder() { return {dataFolder().filePath("unsaved")}; }

void writeUnsavedCopy(const QString& path, const Document& document, Restored restored,
                      const Catalogue& catalogue) {
  QJsonObject snapshot = jsonOf(document, catalogue);
  snapshot["restored"] = restored == Restored::yes;
  writeFileAtomically(pathOf(path), QJsonDocument(snapshot).toJson().toStdString());
}

std::optional<OrphanedCopy> OrphanedCopy::newest() {
  for (const QFileInfo& info : unsavedFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    OrphanedCopy copy;
    copy.file_ = info;
    copy.lock_ = std::make_shared<QLockFile>(info.filePath() + ".lock");
    copy.lock_->setStaleLockTime(0);
    QFile file(info.filePath());
    if (!copy.lock_->tryLock() || !file.open(QIODevice::ReadOnly)) continue;
    copy.snapshot_ = QJsonDocument::fromJson(file.readAll()).object();
    if (!copy.drafts().empty()) return copy;
  }
  return std::nullopt;
}

std::vector<OrphanedCopy::Draft> OrphanedCopy::drafts() const {
  std::vector<Draft> drafts;
  for (const QJsonObject& each : {snapshot_["shelved"].toObject(), snapshot_}) {
    if (!each["scenario"].isString() || each["unchanged"].toBool()) continue;
    drafts.push_back({each["title"].toString(Ui::tr("Untitled")), each["path"].toString(),
                      each["scenario"].toString().toStdString()});
  }
  return drafts;
}

Restored OrphanedCopy::restored() const {
  return snapshot_["restored"].toBool() ? Restored::yes : Restored::no;
}

Document OrphanedCopy::document(const Catalogue& catalogue) const {
  return documentIn(snapshot_, catalogue);
}

void OrphanedCopy::remove() const { QFile::remove(file_.filePath()); }

}  // namespace idemsim
