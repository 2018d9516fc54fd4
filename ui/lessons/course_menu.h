#pragma once

#include <QPushButton>

namespace idemsim {

class Workspace;

// "Course", with a menu of the handouts and of other courses. Its dialogs belong to `owner`.
QPushButton* courseButton(Workspace& workspace, QWidget* owner);

}  // namespace idemsim
