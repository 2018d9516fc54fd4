#include "ui/exporter/export_menu.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

void addExportActions(QMenu& menu, Exporter& exporter, const Exportable& what, ExportKind kind) {
  menu.addSeparator();
  for (const ExportFormat format : kExportFormats) {
    if (kindOf(format) != kind) continue;
    QAction* action =
        menu.addAction(Ui::tr("%1…").arg(labelOf(format)), &menu, [&menu, &exporter, what, format] {
          exporter.ask(what, format, menu.parentWidget()->window());
        });
    action->setData(static_cast<int>(format));
    // Starting another would cancel the one under way.
    action->setEnabled(!exporter.job().isRunning());
  }
  if (kind == ExportKind::picture) {
    const auto copy = [&menu, what] {
      showingErrors(menu.parentWidget()->window(), Ui::tr("Nothing was exported."),
                    [&] { copyPicture(signedPicture(what)); });
    };
    menu.addAction(Ui::tr("Copy the picture"), &menu, copy)->setObjectName("copyPicture");
  }
  if (kind == ExportKind::tables && !what.runs.empty()) {
    QAction* events = menu.addAction(
        Ui::tr("Include the table of events"), &menu,
        [&exporter](bool on) { exporter.events = on ? Events::included : Events::left_out; });
    events->setObjectName("includeEvents");
    events->setCheckable(true);
    events->setChecked(exporter.events == Events::included);
  }
}

}  // namespace

QMenu* exportMenu(Exporter& exporter, const ExportSource& source, QWidget* parent) {
  auto* menu = new QMenu(Ui::tr("Export"), parent);
  menu->setObjectName("exportMenu");
  QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &exporter, source] {
    menu->clear();
    const ExportOffer offer = source();
    if (const auto* nothing = std::get_if<NothingToExport>(&offer)) {
      menu->addAction(nothing->why)->setEnabled(false);
      return;
    }
    const auto& what = std::get<Exportable>(offer);
    for (const ExportKind kind : what.kinds()) {
      addExportActions(*menu, exporter, what, kind);
    }
  });
  return menu;
}

QPushButton* exportButton(Exporter& exporter, const ExportSource& source) {
  auto* button = new QPushButton(Ui::tr("Export"));
  button->setObjectName("export");
  button->setMenu(exportMenu(exporter, source, button));
  return button;
}

}  // namespace idemsim
