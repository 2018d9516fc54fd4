#include "ui/inspector/inspector.h"

#include <QToolButton>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/inspector/code_view.h"
#include "ui/inspector/event_list.h"
#include "ui/inspector/state_view.h"

namespace idemsim {

Inspector::Inspector(Workspace& workspace, QWidget* parent) : QSplitter(Qt::Horizontal, parent) {
  Playback& playback = workspace.playback();
  const auto add = [this](const QString& title, QTreeView* view) {
    view->setAccessibleName(title);
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);

    view->setFrameShape(QFrame::NoFrame);
    view->setMinimumHeight(fontMetrics().height() * 3);
    auto* part = new QWidget;
    QVBoxLayout* lines = column(part);
    lines->setSpacing(1);
    QHBoxLayout* heading = row();
    heading->addWidget(headingLabel(" " + title), 1);
    lines->addLayout(heading);
    lines->addWidget(view);
    addWidget(part);
    return heading;
  };
  auto* edit = new QToolButton;
  edit->setObjectName("edit_as_code");
  edit->setText(Ui::tr("Edit as code"));
  edit->setAutoRaise(true);
  edit->setFixedHeight(fontMetrics().height() + 2);
  QPalette link = edit->palette();
  link.setColor(QPalette::ButtonText, theme().accent);
  edit->setPalette(link);
  connect(edit, &QToolButton::clicked, &workspace, &Workspace::editAsCode);
  add(Ui::tr("Code"), new CodeView(playback))->addWidget(edit);
  const auto offerEdit = [edit, &workspace] { edit->setVisible(workspace.canEditAsCode()); };
  connect(&workspace, &Workspace::resultsChanged, edit, offerEdit);
  offerEdit();
  add(Ui::tr("State at the cursor"), new StateView(playback));
  add(Ui::tr("Events"), new EventList(playback));
  setSizes({3500, 3300, 3200});
}

}  // namespace idemsim
