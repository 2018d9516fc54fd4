#include "ui/lessons/progress.h"

#include <QCryptographicHash>
#include <QSettings>

#include "ui/common/words.h"

namespace idemsim {
namespace {

QSettings progressFile() {
  return {QSettings::IniFormat, QSettings::UserScope, "idemsim", "lessons"};
}

}  // namespace

Progress::Progress(const QString& folder)
    : group_(folder.isEmpty()
                 ? "built-in"
                 : QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha1).toHex()) {}

QString Progress::lastFolder() { return progressFile().value("folder").toString(); }

void Progress::setLastFolder(const QString& folder) { progressFile().setValue("folder", folder); }

QString Progress::author() {
  return QSettings().value("learn/author", qEnvironmentVariable("USER")).toString();
}

void Progress::setAuthor(const QString& name) { QSettings().setValue("learn/author", name); }

bool Progress::bothLanguages() { return progressFile().value("both_languages").toBool(); }

void Progress::setBothLanguages(bool both) { progressFile().setValue("both_languages", both); }

std::string Progress::path() const {
  return progressFile().value(group_ + "/path").toString().toStdString();
}

void Progress::setPath(const std::string& id) const {
  progressFile().setValue(group_ + "/path", qString(id));
}

QString Progress::keyOf(const Chapter& chapter, std::size_t part, const char* what) const {
  return QString("%1/%2.%3.%4").arg(group_, qString(chapter.id), QString::number(part + 1), what);
}

Progress::Place Progress::place() const {
  const QSettings file = progressFile();
  return {file.value(group_ + "/chapter").toString().toStdString(),
          file.value(group_ + "/step").toUInt()};
}

void Progress::setPlace(const Place& place) const {
  QSettings file = progressFile();
  file.setValue(group_ + "/chapter", qString(place.chapter));
  file.setValue(group_ + "/step", static_cast<uint>(place.step));
}

bool Progress::isDone(const Chapter& chapter, std::size_t part) const {
  return progressFile().value(keyOf(chapter, part, "done")).toBool();
}

void Progress::setDone(const Chapter& chapter, std::size_t part) const {
  if (!isDone(chapter, part)) progressFile().setValue(keyOf(chapter, part, "done"), true);
}

std::size_t Progress::partsDone(const Chapter& chapter) const {
  const std::size_t parts = chapter.lesson() != nullptr ? chapter.lesson()->steps.size()
                                                        : chapter.exercise()->variants.size();
  const QSettings file = progressFile();
  std::size_t done = 0;
  for (std::size_t part = 0; part < parts; ++part)
    done += file.value(keyOf(chapter, part, "done")).toBool() ? 1 : 0;
  return done;
}

bool Progress::isFinished(const Chapter& chapter) const {
  return partsDone(chapter) >= (chapter.lesson() != nullptr ? chapter.lesson()->steps.size() : 1);
}

std::string Progress::draft(const Chapter& chapter, std::size_t part) const {
  return progressFile().value(keyOf(chapter, part, "draft")).toString().toStdString();
}

void Progress::setDraft(const Chapter& chapter, std::size_t part, const std::string& text) const {
  progressFile().setValue(keyOf(chapter, part, "draft"), qString(text));
}

std::size_t Progress::hintsShown(const Chapter& chapter) const {
  return progressFile().value(keyOf(chapter, 0, "hints")).toUInt();
}

void Progress::setHintsShown(const Chapter& chapter, std::size_t count) const {
  progressFile().setValue(keyOf(chapter, 0, "hints"), static_cast<uint>(count));
}

void Progress::forget() const { progressFile().remove(group_); }

}  // namespace idemsim
