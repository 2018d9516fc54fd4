#pragma once

#include <QString>

#include "ui/timeline/scene.h"

namespace idemsim {

// A Mermaid sequence diagram of the scene: its lanes, its arrows and its key moments.
QString mermaidOf(const Scene& scene);

}  // namespace idemsim
