// The main window's menus and toolbar.

#include <QMenuBar>
#include <QToolButton>

#include "ui/common/widgets.h"
#include "ui/exporter/export_menu.h"
#include "ui/exporter/exporter.h"
#include "ui/history/history_view.h"
#include "ui/tuning/tune_view.h"
#include "ui/window/help_dialogs.h"
#include "ui/window/main_window.h"

namespace idemsim {
namespace {

// The action also belongs to the window, so that its key works while the menus are hidden.
QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& action) {
  QAction* added = menu.addAction(text, keys, &menu, action);
  added->setObjectName(name);
  menu.parentWidget()->window()->addAction(added);
  return added;
}

}  // namespace

QWidget* MainWindow::makeToolbar() {
  auto* bar = new QWidget;
  switcher_ = new QTabBar;
  switcher_->setObjectName("views");
  switcher_->setAccessibleName(Ui::tr("Views"));
  switcher_->setDrawBase(false);
  switcher_->setUsesScrollButtons(false);
  switcher_->setFont(scaledFont(font(), 1.05, QFont::Bold));
  for (const View& view : views()) switcher_->addTab(view.label);
  connect(switcher_, &QTabBar::currentChanged, this,
          [this](int index) { showView(views().at(static_cast<std::size_t>(index)).name); });

  auto* presets = new QPushButton;
  presets->setObjectName("presets");
  presets->setAccessibleName(Ui::tr("Presets"));
  presets->setToolTip(Ui::tr("Choose a preset"));
  presets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  presets->setMenu(new QMenu(presets));
  files_->fillWithPresets(*presets->menu());
  QPushButton* back = pushButton(Ui::tr("Back to my scenario"), "leave_example",
                                 [this] { workspace_.leaveExample(); });
  QPushButton* pin = pushButton({}, "pin", [this] {
    if (workspace_.pinned().record != nullptr) return workspace_.unpin();
    workspace_.pin();
    workspace_.requestExplore(ExploreTab::compare);
  });

  QHBoxLayout* line = row(bar);
  line->setContentsMargins(6, 2, 6, 3);
  line->addWidget(switcher_);
  line->addSpacing(10);
  line->addWidget(presets, 1);
  line->addWidget(exportStatus(states_.exporter));
  line->addWidget(back);
  line->addWidget(pin);
  QPushButton* exports = exportButton(states_.exporter, [this] { return exportOffer(); });
  exports->setObjectName("export_run");
  line->addWidget(exports);
  QSizePolicy keepsRoom = presets->sizePolicy();
  keepsRoom.setRetainSizeWhenHidden(true);
  presets->setSizePolicy(keepsRoom);
  // Lessons and the history have scenarios of their own.
  connect(stack_, &QStackedWidget::currentChanged, bar, [=, this] {
    presets->setVisible(viewName_ != "learn" && viewName_ != "history");
    pin->setVisible(viewName_ == "explore");
  });
  // Tune and Break it have a button of their own.
  connect(stack_, &QStackedWidget::currentChanged, exports,
          [this, exports] { exports->setVisible(viewName_ == "explore"); });
  const auto refresh = [=, this] {
    const Document& document = workspace_.document();
    const QString title = document.shelved != nullptr ? Ui::tr("Example: %1").arg(document.title())
                                                      : document.title();
    presets->setText(
        fontMetrics().elidedText(title, Qt::ElideRight, width() * 2 / 5).replace('&', "&&"));
    back->setVisible(document.shelved != nullptr);
    pin->setText(workspace_.pinned().record != nullptr ? Ui::tr("Unpin")
                                                       : Ui::tr("Pin to compare"));
    pin->setEnabled(workspace_.record() != nullptr);
  };
  for (const auto signal :
       {&Workspace::documentChanged, &Workspace::resultsChanged, &Workspace::pinChanged})
    connect(&workspace_, signal, bar, refresh);
  refresh();
  return bar;
}

void MainWindow::makeMenus() {
  delete menuWidget();
  QMenuBar& bar = *menuBar();
  QMenu& file = *bar.addMenu(Ui::tr("&File"));
  addCommand(file, "new", Ui::tr("&New"), QKeySequence::New, [this] { files_->newScenario(); });
  addCommand(file, "open", Ui::tr("&Open…"), QKeySequence::Open,
             [this] { files_->chooseAndOpen(); });
  QMenu* recent = file.addMenu(Ui::tr("Open &recent"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_->fillWithRecent(*recent); });
  QMenu* presets = findChild<QPushButton*>("presets")->menu();
  presets->setTitle(Ui::tr("&Presets"));
  file.addMenu(presets);
  file.addSeparator();
  addCommand(file, "save", Ui::tr("&Save"), QKeySequence::Save, [this] { files_->save(); });
  addCommand(file, "save_as", Ui::tr("Save &as…"), QKeySequence("Ctrl+Shift+S"),
             [this] { files_->saveAs(); });
  file.addSeparator();
  file.addMenu(findChild<QPushButton*>("export_run")->menu());
  addCommand(file, "keep", Ui::tr("&Keep in the history"), QKeySequence("Ctrl+K"),
             [this] { keep(); });
  file.addSeparator();
  addCommand(file, "quit", Ui::tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });

  QMenu& edit = *bar.addMenu(Ui::tr("&Edit"));
  QAction* undo = workspace_.undoStack().createUndoAction(&edit, Ui::tr("&Undo"));
  undo->setShortcut(QKeySequence::Undo);
  QAction* redo = workspace_.undoStack().createRedoAction(&edit, Ui::tr("&Redo"));
  redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
  edit.addActions({undo, redo});
  addActions({undo, redo});
  edit.addSeparator();
  addCommand(edit, "run", Ui::tr("Run again"), QKeySequence("Ctrl+R"),
             [this] { workspace_.run(); });

  makeViewMenu(*bar.addMenu(Ui::tr("&View")));
  QMenu& help = *bar.addMenu(Ui::tr("&Help"));
  addCommand(help, "list_keys", Ui::tr("Keys"), QKeySequence::HelpContents,
             [this] { showKeys(*this, viewName_ == "learn"); });
  addCommand(help, "about", Ui::tr("About idemsim"), {}, [this] { showAbout(*this); });
  bar.setCornerWidget(makeLookButtons());
}

void MainWindow::keep() {
  const auto* tune = dynamic_cast<const TuneView*>(stack_->currentWidget());
  if (viewName_ == "learn" || viewName_ == "break" || (tune != nullptr && !tune->showsSweep())) {
    return showError(this, Ui::tr("Nothing was kept."),
                     Ui::tr("The history keeps the run in Explore or the sweep in Tune. Open an "
                            "example in Explore to keep it."));
  }
  dynamic_cast<HistoryView&>(madeView("history"))
      .keep(tune != nullptr ? EntryKind::sweep : EntryKind::run);
}

void MainWindow::makeViewMenu(QMenu& menu) {
  int number = 0;
  for (const View& view : views()) {
    addCommand(menu, "view", view.label, QKeySequence(QString("Ctrl+%1").arg(++number)),
               [this, name = view.name] { showView(name); });
  }
  menu.addSeparator();
  const bool chinese = look_.language == Language::chinese;
  const bool dark = look_.shade == Shade::dark;
  addCommand(menu, "language", chinese ? "English" : "中文", QKeySequence("Ctrl+L"), [=, this] {
    setLook({chinese ? Language::english : Language::chinese, look_.shade, look_.textPixels});
  });
  addCommand(menu, "shade", dark ? Ui::tr("Light") : Ui::tr("Dark"), QKeySequence("Ctrl+D"),
             [=, this] {
               setLook({look_.language, dark ? Shade::light : Shade::dark, look_.textPixels});
             });
  addCommand(menu, "smaller", Ui::tr("Smaller text"), QKeySequence::ZoomOut, [this] {
    setLook({look_.language, look_.shade, look_.textPixels - 1});
  })->setIconText("A−");
  QAction* larger = addCommand(menu, "larger", Ui::tr("Larger text"), {}, [this] {
    setLook({look_.language, look_.shade, look_.textPixels + 1});
  });
  larger->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
  larger->setIconText("A+");
  addCommand(menu, "present", Ui::tr("Present"), QKeySequence(Qt::Key_F5),
             [this] { present(!workspace_.presenting()); });
}

QWidget* MainWindow::makeLookButtons() {
  auto* buttons = new QWidget;
  QHBoxLayout* line = row(buttons);
  line->setSpacing(0);
  for (const char* name : {"language", "shade", "smaller", "larger", "present"}) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(menuBar()->findChild<QAction*>(name));
    line->addWidget(button);
  }
  return buttons;
}

}  // namespace idemsim
