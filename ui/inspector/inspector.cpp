#include "ui/inspector/inspector.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/inspector/code_view.h"
#include "ui/inspector/event_list.h"
#include "ui/inspector/state_view.h"

namespace idemsim {

Inspector::Inspector(Playback& playback, QWidget* parent) : QSplitter(Qt::Horizontal, parent) {
  const auto add = [this](const QString& title, QTreeView* view) {
    view->setAccessibleName(title);
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);

    view->setFrameShape(QFrame::NoFrame);
    view->setMinimumHeight(fontMetrics().height() * 3);
    auto* part = new QWidget;
    QVBoxLayout* lines = column(part);
    lines->setSpacing(1);
    lines->addWidget(headingLabel(" " + title));
    lines->addWidget(view);
    addWidget(part);
  };
  add(Ui::tr("Code"), new CodeView(playback));
  add(Ui::tr("State at the cursor"), new StateView(playback));
  add(Ui::tr("Events"), new EventList(playback));
  setSizes({3500, 3300, 3200});
}

}  // namespace idemsim
