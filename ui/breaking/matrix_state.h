#pragma once

#include <memory>

#include "simulation/search/matrix.h"
#include "ui/common/job.h"

namespace idemsim {

// The window's matrix: the user's designs above the built-in ones.
class MatrixState : public QObject {
  Q_OBJECT

 public:
  explicit MatrixState(const Catalogue& catalogue);

  // Null until it is first computed.
  const std::shared_ptr<const Matrix>& matrix() const { return matrix_; }
  // In the background.
  void compute() { computeWith(own_); }
  // A design that cannot run is refused, and one that is there already is left as it is.
  void addDesign(Scenario design);
  void removeDesign(std::size_t row);
  std::size_t ownRows() const { return own_.size(); }

  Job& job() { return job_; }

 Q_SIGNALS:
  void changed();
  void refused(const idemsim::Text& reason);
  void failed(const idemsim::Text& reason);

 private:
  void computeWith(const std::vector<Scenario>& own);

  const Catalogue& catalogue_;
  std::vector<Scenario> own_;
  std::shared_ptr<const Matrix> matrix_;
  Job job_;
};

}  // namespace idemsim
