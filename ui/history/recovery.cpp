#include "ui/history/recovery.h"

#include <QApplication>
#include <QMessageBox>
#include <QUuid>

#include "simulation/files/staged_file.h"
#include "ui/common/choosers.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/workspace/workspace.h"

namespace idemsim {
namespace {

// The copy stays until the last of them is in a file.
void saveDrafts(QWidget* window, const OrphanedCopy& orphan, std::size_t first = 0) {
  const std::vector<OrphanedCopy::Draft> drafts = orphan.drafts();
  if (first == drafts.size()) return orphan.remove();
  const OrphanedCopy::Draft& draft = drafts[first];
  chooseNewFile(window, Ui::tr("Save the text of “%1”").arg(draft.title),
                pathBeside(draft.path, "recovered"), [=](const QString& path) {
                  writeFileAtomically(pathOf(path), draft.text);
                  saveDrafts(window, orphan, first + 1);
                });
}

QString questionAbout(const OrphanedCopy& orphan) {
  const QString question =
      orphan.restored() == Restored::yes
          ? Ui::tr(
                "idemsim ended again on %1, after the changes to “%2” were restored, so they may "
                "be the cause. Their text can be saved without opening it.")
          : Ui::tr("idemsim ended on %1 with unsaved changes to “%2”. Restore them?");
  return question.arg(orphan.written().toString("yyyy-MM-dd HH:mm"), orphan.drafts().front().title);
}

}  // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      path_(unsavedFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(path_ + ".lock") {
  // A write waits for the disk, which each step of a dragged slider must not do.
  constexpr int kMillisBetweenWrites = 250;
  pause_.setSingleShot(true);
  pause_.setInterval(kMillisBetweenWrites);
  pause_.callOnTimeout(this, [this] {
    if (behind_) update();
  });
  connect(&workspace, &Workspace::documentChanged, this, &Recovery::update);
  update();
}

Recovery::~Recovery() {
  if (!left_) QFile::remove(path_);
}

void Recovery::leaveForNextLaunch() {
  // This end is no crash, so it casts no suspicion on work that was restored.
  restored_.reset();
  pause_.stop();
  update();
  left_ = true;
}

void Recovery::update() {
  behind_ = workspace_.hasUnsavedWork() && pause_.isActive();
  if (behind_) return;
  if (workspace_.hasUnsavedWork()) {
    write(workspace_.document());
    return pause_.start();
  }
  QFile::remove(path_);
  lock_.unlock();
}

bool Recovery::write(const Document& document) {
  try {
    if (!lock_.isLocked() && unsavedFolder().mkpath(".")) lock_.tryLock();
    writeUnsavedCopy(path_, document, restored_ == document.scenario ? Restored::yes : Restored::no,
                     workspace_.catalogue());
    return true;
  } catch (const WriteFailed& failure) {
    if (!std::exchange(warned_, true)) {
      showError(QApplication::activeWindow(),
                Ui::tr("Unsaved work cannot be kept safe from a crash."), shown(failure.message()));
    }
    return false;
  }
}

void Recovery::restore(const OrphanedCopy& orphan) {
  const Document document = orphan.document(workspace_.catalogue());
  restored_ = document.scenario;
  // Before it opens, so that the next launch knows if opening it crashes.
  if (write(document)) orphan.remove();
  workspace_.open(document);
  workspace_.requestExplore(ExploreTab::timeline);
}

void Recovery::offer(QWidget* window) {
  const std::optional<OrphanedCopy> orphan = OrphanedCopy::newest();
  if (!orphan) return;
  auto* box = new QMessageBox(QMessageBox::Question, "idemsim", questionAbout(*orphan),
                              QMessageBox::NoButton, window);
  box->setObjectName("recovery");
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  QPushButton* open = box->addButton(Ui::tr("Restore"), QMessageBox::AcceptRole);
  QPushButton* save = box->addButton(Ui::tr("Save the text…"), QMessageBox::ActionRole);
  const QPushButton* discard = box->addButton(Ui::tr("Discard"), QMessageBox::DestructiveRole);
  box->setEscapeButton(box->addButton(Ui::tr("Ask me next time"), QMessageBox::RejectRole));
  box->setDefaultButton(orphan->restored() == Restored::yes ? save : open);
  connect(box, &QMessageBox::finished, this, [=, this] {
    if (box->clickedButton() == discard) orphan->remove();
    if (box->clickedButton() == save) saveDrafts(window, *orphan);
    if (box->clickedButton() != open) return;
    showingErrors(window,
                  Ui::tr("The changes were not restored. The next launch can save their text."),
                  [&] { restore(*orphan); });
  });
  box->open();
}

}  // namespace idemsim
