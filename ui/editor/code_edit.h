#pragma once

#include <QCompleter>
#include <QPlainTextEdit>
#include <QStringListModel>
#include <map>

#include "simulation/language/api.h"

namespace idemsim {

// A field for Lua, with numbered lines, completion and marks.
class CodeEdit final : public QPlainTextEdit {
 public:
  explicit CodeEdit(QWidget* parent = nullptr);

  struct Mark {
    QColor wash{};
    QString sign{};  // Beside the number.
  };
  void setMarks(std::map<LineNumber, Mark> marks);
  const std::map<LineNumber, Mark>& marks() const { return marks_; }
  // Names beside the API's to complete, such as "param.ttl".
  void setOwnNames(const QStringList& names) { ownNames_ = names; }
  // The name that the cursor is in, or else the call whose arguments it is among. It may be null.
  const ApiEntry* entryAtCursor() const;
  // That entry in a sentence, or else `otherwise`.
  QString helpAtCursor(const QString& otherwise) const;
  void goToLine(LineNumber line);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QString nameBeforeCursor() const;
  void offerCompletions(bool isAsked);
  void complete(const QString& name);
  void startLine();
  void outdentClosingWord();
  int gutterWidth() const;
  void paintGutter();

  QWidget* gutter_;
  QStringListModel* names_;
  QCompleter* completer_;
  QStringList ownNames_;
  std::map<LineNumber, Mark> marks_;
};

}  // namespace idemsim
