#include "ui/settings/delay_editor.h"

#include "simulation/kernel/quantities.h"
#include "simulation/scenario/delay_format.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

// A first guess at another shape, with about the same middle.
std::string reshaped(const Delay& delay, Delay::Shape shape) {
  const Duration median =
      std::clamp(Distribution(delay).at(delay.shape == Delay::Shape::fixed ? 0 : 0.5), 1_ms, 24_h);
  if (shape == Delay::Shape::fixed) return formatDuration(median);
  std::string table = "{ dist = " + std::string(delayShapes()[indexOf(shape)].name);
  for (const Delay::Figure figure : figuresOf(shape)) {
    constexpr std::array<double, 11> kTimesTheMedian{1, 1, 0.25, 0.5, 1.5, 1, 0, 0, 5, 0, 0};
    const double times = kTimesTheMedian.at(indexOf(figure));
    if (times > 0)
      table +=
          ", " + std::string(describe(figure).name) + " = " + formatDuration(median.scaled(times));
  }
  return table + " }";
}

}  // namespace

DelayEditor::DelayEditor(const QString& label, std::function<void(const std::string&)> submit)
    : submit_(std::move(submit)),
      shapes_(comboBox(Ui::tr("%1: %2").arg(label, Ui::tr("distribution")))),
      fixed_(new QLineEdit),
      figures_(new QGridLayout) {
  for (const Choice& shape : delayShapes()) shapes_->addItem(shown(shape.label));
  shapes_->setMinimumContentsLength(3);
  fixed_->setAccessibleName(label);
  QHBoxLayout* top = row();
  top->setSpacing(2);
  top->addWidget(fixed_, 1);
  top->addWidget(shapes_, 1);
  figures_->setSpacing(2);
  QVBoxLayout* lines = column(this);
  lines->setSpacing(2);
  lines->addLayout(top);
  lines->addLayout(figures_);
  setFocusProxy(fixed_);
  connect(shapes_, &QComboBox::activated, this, [this](int shape) {
    if (static_cast<Delay::Shape>(shape) != delay_.shape)
      submit_(reshaped(delay_, static_cast<Delay::Shape>(shape)));
  });
  connect(fixed_, &QLineEdit::editingFinished, this, [this] {
    if (fixed_->isModified()) submit_(fixed_->text().toStdString());
  });
}

void DelayEditor::makeFields(Delay::Shape shape) {
  fields_.clear();
  tail_ = nullptr;
  clearLayout(*figures_);
  fixed_->setVisible(shape == Delay::Shape::fixed);
  if (shape == Delay::Shape::fixed) return;
  for (const Delay::Figure figure : figuresOf(shape)) {
    auto* field = new QLineEdit;
    field->setAccessibleName(shown(describe(figure).label));
    figures_->addWidget(new QLabel(field->accessibleName()), static_cast<int>(fields_.size()), 0);
    figures_->addWidget(field, static_cast<int>(fields_.size()), 1);
    fields_.emplace_back(figure, field);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
      if (field->isModified() && field->parent() == this) submit_(typed());
    });
  }
  if (shape != Delay::Shape::percentiles) return;
  tail_ = comboBox(Ui::tr("Tail"));
  for (const Choice& tail : delayTails()) tail_->addItem(shown(tail.label));
  figures_->addWidget(tail_, static_cast<int>(fields_.size()), 0, 1, 2);
  connect(tail_, &QComboBox::activated, this, [this] { submit_(typed()); });
}

void DelayEditor::showDelay(const Delay& delay) {
  const bool reshapes = delay.shape != delay_.shape;
  delay_ = delay;
  if (reshapes) makeFields(delay.shape);
  shapes_->setCurrentIndex(static_cast<int>(delay.shape));
  fixed_->setText(qString(formatDuration(delay.figure(Delay::Figure::value))));
  for (const auto& [figure, field] : fields_)
    field->setText(delay.figures[figure] ? qString(formatDuration(delay.figure(figure)))
                                         : QString());
  if (tail_ != nullptr) tail_->setCurrentIndex(static_cast<int>(delay.tail));
}

std::string DelayEditor::typed() const {
  std::string table = "{ dist = " + std::string(delayShapes()[indexOf(delay_.shape)].name);
  for (const auto& [figure, field] : fields_) {
    if (!field->text().trimmed().isEmpty())
      table += ", " + std::string(describe(figure).name) + " = " + field->text().toStdString();
  }
  if (tail_ != nullptr)
    table += ", tail = " +
             std::string(delayTails()[static_cast<std::size_t>(tail_->currentIndex())].name);
  return table + " }";
}

}  // namespace idemsim
