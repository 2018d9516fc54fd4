#include "ui/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>

#include "ui/breaking/breaking_view.h"
#include "ui/common/widgets.h"
#include "ui/explore/explore_view.h"
#include "ui/history/history_view.h"
#include "ui/lessons/learn_view.h"
#include "ui/tuning/tune_view.h"
#include "ui/window/help_dialogs.h"
#include "ui/window/unfinished_export.h"

namespace idemsim {
namespace {

// 20 px. A small screen that is scaled up has no room for more than 20 of its own pixels.
int leastPresentingPixels(const QScreen& screen) {
  constexpr int kPixels = 20;
  constexpr int kRoomyHeight = 720;
  return screen.size().height() >= kRoomyHeight
             ? kPixels
             : std::min(kPixels, qCeil(kPixels / screen.devicePixelRatio()));
}

}  // namespace

template <class Make>
MainWindow::View MainWindow::View::of(const QString& name, const QString& label, Make maker) {
  using Kind = std::remove_pointer_t<std::invoke_result_t<Make, Workspace&, ViewStates&>>;
  return {name, label, maker,
          [](const QWidget& view) { return dynamic_cast<const Kind&>(view).exportOffer(); }};
}

std::vector<MainWindow::View> MainWindow::views() {
  // The first is where a first launch opens.
  return {
      View::of("learn", Ui::tr("Learn"),
               [](Workspace& workspace, ViewStates& states) {
                 return new LearnView(workspace, states.learn(), states.exporter);
               }),
      View::of("explore", Ui::tr("Explore"),
               [](Workspace& workspace, ViewStates& states) {
                 return new ExploreView(workspace, states.explore, states.sweep, states.search,
                                        states.exporter);
               }),
      View::of("tune", Ui::tr("Tune"),
               [](Workspace& workspace, ViewStates& states) {
                 return new TuneView(workspace, states.tuning, states.sweep, states.exporter);
               }),
      View::of("break", Ui::tr("Break it"),
               [](Workspace& workspace, ViewStates& states) {
                 return new BreakingView(workspace, states.breaking, states.search,
                                         states.exporter);
               }),
      View::of("history", Ui::tr("History"),
               [](Workspace& workspace, ViewStates& states) {
                 return new HistoryView(workspace, states.history, states.sweep.job());
               }),
  };
}

MainWindow::MainWindow(const Catalogue& catalogue, std::optional<Language> language)
    : workspace_(catalogue), files_(new FileActions(workspace_, *this)) {
  const QSettings saved;
  const QString savedLanguage =
      saved.value("language", systemLanguage() == Language::chinese ? "zh" : "en").toString();
  look_ = {language.value_or(savedLanguage == "zh" ? Language::chinese : Language::english),
           saved.value("dark").toBool() ? Shade::dark : Shade::light,
           std::clamp(saved.value("text_pixels", kUsualTextPixels).toInt(), 10, 28)};
  viewName_ = saved.value("view").toString();
  setAcceptDrops(true);
  if (!restoreGeometry(saved.value("geometry").toByteArray()))
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
  connect(&workspace_, &Workspace::documentChanged, this, &MainWindow::refreshTitle);
  connect(&workspace_, &Workspace::exploreRequested, this, [this](ExploreTab tab) {
    showView("explore");
    dynamic_cast<ExploreView&>(madeView("explore")).showTab(tab);
  });
  connect(&workspace_, &Workspace::viewRequested, this, [this](const QString& name) {
    if (auto* tune = dynamic_cast<TuneView*>(&madeView(name))) tune->showSweep();
    showView(name);
  });
  workspace_.open(Document::read(":/idemsim/scenarios/3-locks/0-lock-ttl.toml", catalogue));
  rebuild();
}

// The widgets refer to the workspace and the states, so they go first.
MainWindow::~MainWindow() {
  workspace_.disconnect(this);
  while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

void MainWindow::rebuild() {
  delete takeCentralWidget();
  madeViews_.clear();
  setLanguage(look_.language);
  applyTheme(look_.shade, std::max(look_.textPixels,
                                   workspace_.presenting() ? leastPresentingPixels(*screen()) : 0));
  setFont(QApplication::font());
  auto* page = new QWidget;
  setCentralWidget(page);
  stack_ = new QStackedWidget;
  QVBoxLayout* parts = column(page);
  parts->setSpacing(0);
  QWidget* toolbar = makeToolbar();
  parts->addWidget(toolbar);
  parts->addWidget(stack_, 1);
  makeMenus();
  toolbar->setHidden(workspace_.presenting());
  menuBar()->setHidden(workspace_.presenting());
  page->show();
  showView(viewName_);
  refreshTitle();
}

void MainWindow::showView(const QString& name) {
  const std::vector<View> all = views();
  auto view = std::ranges::find(all, name, &View::name);
  if (view == all.end()) view = all.begin();
  viewName_ = view->name;
  QWidget* widget = &madeView(viewName_);
  // A hidden view's least size must not hold the window open.
  for (const auto& [other, made] : madeViews_)
    made->setSizePolicy(made == widget ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                        made == widget ? QSizePolicy::Preferred : QSizePolicy::Ignored);
  stack_->setCurrentWidget(widget);
  const QSignalBlocker quiet(switcher_);
  switcher_->setCurrentIndex(static_cast<int>(view - all.begin()));
  widget->setFocus();
}

QWidget& MainWindow::madeView(const QString& name) {
  if (!madeViews_.contains(name)) {
    const std::vector<View> all = views();
    QWidget* widget = std::ranges::find(all, name, &View::name)->make(workspace_, states_);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    madeViews_[name] = widget;
    stack_->addWidget(widget);
  }
  return *madeViews_[name];
}

ExportOffer MainWindow::exportOffer() const {
  const std::vector<View> all = views();
  return std::ranges::find(all, viewName_, &View::name)->exportOffer(*stack_->currentWidget());
}

void MainWindow::setLook(const Look& look) {
  QSettings saved;
  if (look.language != look_.language)
    saved.setValue("language", look.language == Language::chinese ? "zh" : "en");
  look_ = {look.language, look.shade, std::clamp(look.textPixels, 10, 28)};
  saved.setValue("dark", look_.shade == Shade::dark);
  saved.setValue("text_pixels", look_.textPixels);
  // Later, since the widget that asked is about to be deleted.
  QTimer::singleShot(0, this, &MainWindow::rebuild);
}

void MainWindow::present(bool presenting) {
  if (presenting == workspace_.presenting()) return;
  if (presenting) stateBeforePresenting_ = windowState();
  workspace_.setPresenting(presenting);
  setWindowState(presenting ? Qt::WindowFullScreen : stateBeforePresenting_);
  QTimer::singleShot(0, this, &MainWindow::rebuild);
}

void MainWindow::refreshTitle() {
  const Document& document = workspace_.document();
  const QString name =
      document.path.isEmpty() ? document.title() : QFileInfo(document.path).fileName();
  setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] — idemsim");
  setWindowModified(workspace_.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!closing_ && (workspace_.hasUnsavedWork() || isExporting(states_))) {
    event->ignore();
    return afterGivingUpExports(states_, *this, [this] {
      files_->afterConfirming([this] {
        closing_ = true;
        QTimer::singleShot(0, this, &QWidget::close);
      });
    });
  }
  QSettings saved;
  if (!workspace_.presenting()) saved.setValue("geometry", saveGeometry());
  saved.setValue("view", viewName_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  files_->open(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) return present(false);
  if (event->key() == Qt::Key_Question) return showKeys(*this, viewName_ == "learn");
  event->ignore();
}

}  // namespace idemsim
