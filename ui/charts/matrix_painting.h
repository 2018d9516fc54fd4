#pragma once

#include "simulation/search/matrix.h"
#include "ui/common/picture.h"
#include "ui/common/theme.h"

namespace idemsim {

// The outcome's word, with "*" if runs were cut short and so might be worse; "–" where the fault
// cannot strike.
QString wordOfCell(const MatrixCell& cell);

// The wait that a harm's example needs; empty if there is none.
QString timeOfCell(const MatrixCell& cell);

// A mark, its word and the example's delay, in the painter's font, as far as they fit. It is hollow
// if that is over a minute.
void paintMatrixCell(QPainter& painter, const QRectF& area, const MatrixCell& cell,
                     const Theme& colours);

// The outcomes that occur in these columns, the best first.
std::vector<Outcome> outcomesIn(const Matrix& matrix, const std::vector<DisturbanceKind>& columns);

QString captionOfMatrix(const Matrix& matrix);
QString noteOnTimes();

Picture matrixPicture(const Matrix& matrix);

}  // namespace idemsim
