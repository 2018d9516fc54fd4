#include "ui/breaking/matrix_state.h"

#include "simulation/scenario/validation.h"
#include "ui/breaking/designs.h"
#include "ui/common/words.h"

namespace idemsim {

MatrixState::MatrixState(const Catalogue& catalogue) : catalogue_(catalogue) {}

void MatrixState::addDesign(Scenario design) {
  design = undisturbed(design, catalogue_);
  if (const std::vector<Problem> conflicts = conflictsIn(design, catalogue_); !conflicts.empty()) {
    Q_EMIT refused(conflicts.front().located());
    return;
  }
  if (std::ranges::any_of(
          own_, [&](const Scenario& each) { return isSameDesign(each, design, catalogue_); }))
    return;
  // The same scenario is often added before and after an edit.
  const std::string name = design[settings::kTitle];
  const auto isTaken = [&](const Scenario& each) {
    return each[settings::kTitle] == design[settings::kTitle];
  };
  for (int number = 2; std::ranges::any_of(own_, isTaken); ++number)
    design.values.set(settings::kTitle, name + " (" + std::to_string(number) + ")");
  std::vector<Scenario> own = own_;
  own.push_back(std::move(design));
  computeWith(own);
}

void MatrixState::removeDesign(std::size_t row) {
  if (row >= own_.size()) return;
  std::vector<Scenario> own = own_;
  own.erase(own.begin() + static_cast<std::ptrdiff_t>(row));
  computeWith(own);
}

void MatrixState::computeWith(const std::vector<Scenario>& own) {
  std::vector<Scenario> designs = builtInDesigns(catalogue_);
  designs.insert(designs.begin(), own.begin(), own.end());
  job_.start(
      [designs, &catalogue = catalogue_](const Control& control) {
        return std::make_shared<const Matrix>(
            computeMatrix(designs, catalogue, Jobs::all, control));
      },
      [this, own](std::shared_ptr<const Matrix> matrix) {
        own_ = own;
        matrix_ = std::move(matrix);
        Q_EMIT changed();
      },
      [this](const Text& why) { Q_EMIT failed(why); });
}

}  // namespace idemsim
