#include "ui/settings/own_part_dialog.h"

#include <QDialogButtonBox>

#include "simulation/kernel/words.h"
#include "simulation/scenario/handler_steps.h"
#include "simulation/scenario/overrides.h"
#include "simulation/scenario/own_parts.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

std::string chosenIn(const QComboBox& box) { return box.currentData().toString().toStdString(); }

class NewEffectDialog final : public OwnPartDialog {
 public:
  NewEffectDialog(Workspace& workspace, const settings::Names& list, QWidget* parent)
      : OwnPartDialog(workspace, kEffectTables, Ui::tr("An effect of your own"), "email", parent),
        place_(addChoice(shown(settings::effect::kAt.label), "own_place")),
        handler_(addChoice(Ui::tr("Done by"), "own_handler")) {
    for (const Choice& place : settings::effect::kAt.choices)
      place_->addItem(shown(place.label), qString(place.name));
    handler_->addItem(Ui::tr("Service"));
    if (workspace.scenario().isOn(settings::broker::kPart)) handler_->addItem(Ui::tr("Consumer"));
    handler_->setCurrentIndex(&list == &settings::service::kSteps ? 0 : handler_->count() - 1);
    help_->setText(shown(settings::effect::kAt.help));
  }

 private:
  Scenario scenarioWith(const std::string& name) const override {
    Scenario changed = workspace_.scenario();
    const Catalogue& catalogue = workspace_.catalogue();
    addOwnEffect(changed, catalogue, name);
    applyOverride(changed, catalogue, std::string(kEffectTables) + "." + name + ".at",
                  chosenIn(*place_));
    const bool inService = handler_->currentIndex() == 0;
    return HandlerSteps(changed, catalogue,
                        inService ? settings::service::kSteps : settings::consumer::kSteps)
        .with(name);
  }

  QComboBox* place_;
  QComboBox* handler_;
};

class NewLayerDialog final : public OwnPartDialog {
 public:
  NewLayerDialog(Workspace& workspace, QWidget* parent)
      : OwnPartDialog(workspace, kLayerTables, Ui::tr("A layer of your own"), "inbox", parent),
        catalogue_(workspace.catalogue().builtIn()),
        kind_(addChoice(Ui::tr("Kind"), "own_kind")),
        guarded_(addChoice(Ui::tr("Guards"), "own_guarded")) {
    for (const LayerId layer : catalogue_.layers()) {
      const DefenceSpec& spec = catalogue_.defence(layer);
      kind_->addItem(shown(spec.label), qString(spec.name));
    }
    kind_->setMaxVisibleItems(kind_->count());
    kind_->setCurrentIndex(std::max(0, kind_->findData("unique_index")));
    connect(kind_, &QComboBox::currentIndexChanged, this, &NewLayerDialog::followKind);
    followKind();
  }

 private:
  // The built-in layer already guards the usual effect, so the newest is the likeliest.
  void followKind() {
    const Scenario& scenario = workspace_.scenario();
    const DefenceSpec& spec = catalogue_.defence(static_cast<LayerId>(kind_->currentIndex()));
    const Placement place = spec.place != nullptr ? spec.place({scenario, spec}) : Placement{};
    guarded_->clear();
    for (const EffectSpec& effect : workspace_.catalogue().effects()) {
      if (!place.guards.empty() && effect.isOutside(scenario) == place.guardsOutside)
        guarded_->addItem(shown(effect.label), qString(effect.name));
    }
    guarded_->setCurrentIndex(guarded_->count() - 1);
    form_->setRowVisible(guarded_, guarded_->count() > 0);
    help_->setText(shown(spec.help));
  }

  Scenario scenarioWith(const std::string& name) const override {
    Scenario changed = workspace_.scenario();
    if (std::ranges::count(changed.ownLayers, name, &OwnLayer::name) > 0) {
      throw BadInput(
          Text::tr(R"("%1" already names a part of the system. Choose another name.)").arg(name));
    }
    addOwnLayer(changed, catalogue_, name, chosenIn(*kind_));
    if (guarded_->count() > 0) {
      applyOverride(changed, catalogue_, std::string(kLayerTables) + "." + name + ".on",
                    chosenIn(*guarded_));
    }
    return changed;
  }

  const Catalogue& catalogue_;
  QComboBox* kind_;
  QComboBox* guarded_;
};

}  // namespace

OwnPartDialog::OwnPartDialog(Workspace& workspace, std::string_view tables, const QString& title,
                             const QString& example, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      help_(plainLabel()),
      tables_(tables),
      problem_(plainLabel()) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  name_->setObjectName("own_name");
  name_->setAccessibleName(Ui::tr("Name"));
  name_->setPlaceholderText(Ui::tr("such as %1").arg(example));
  problem_->setObjectName("own_problem");
  problem_->hide();
  setInk(*problem_, theme().bad);
  setInk(*help_, theme().faint);
  help_->setFixedWidth(fontMetrics().height() * 24);
  form_->addRow(name_->accessibleName(), name_);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* add = buttons->addButton(Ui::tr("Add"), QDialogButtonBox::AcceptRole);
  add->setObjectName("own_add");
  connect(buttons, &QDialogButtonBox::accepted, this, &OwnPartDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* lines = new QVBoxLayout(this);
  lines->setSizeConstraint(QLayout::SetFixedSize);
  lines->addWidget(headingLabel(title));
  lines->addLayout(form_);
  lines->addWidget(help_);
  lines->addWidget(problem_);
  lines->addWidget(buttons);
  // Only a button that is already in the dialog can become its default.
  add->setDefault(true);
  name_->setFocus();
}

QComboBox* OwnPartDialog::addChoice(const QString& label, const char* name) {
  QWidget* previous = form_->itemAt(form_->rowCount() - 1, QFormLayout::FieldRole)->widget();
  QComboBox* box = comboBox(label);
  box->setObjectName(name);
  form_->addRow(label, box);
  setTabOrder(previous, box);
  return box;
}

void OwnPartDialog::accept() {
  const std::string name = canonicalName(name_->text().toStdString());
  try {
    const Scenario changed = scenarioWith(name);
    if (onAdding) onAdding(std::string(tables_) + "." + name);
    workspace_.edit(changed, Ui::tr("Add “%1”").arg(qString(name)));
    QDialog::accept();
  } catch (const BadInput& bad) {
    problem_->setText(shown(bad.problems().front().message));
    problem_->show();
    name_->setFocus();
  }
}

OwnPartDialog* newEffectDialog(Workspace& workspace, const settings::Names& list, QWidget* parent) {
  return new NewEffectDialog(workspace, list, parent);
}

OwnPartDialog* newLayerDialog(Workspace& workspace, QWidget* parent) {
  return new NewLayerDialog(workspace, parent);
}

}  // namespace idemsim
