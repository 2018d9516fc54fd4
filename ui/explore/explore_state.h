#pragma once

#include "ui/data/query_session.h"
#include "ui/explore/map_page.h"
#include "ui/explore/pages.h"
#include "ui/settings/open_folds.h"
#include "ui/workspace/workspace.h"

namespace idemsim {

// What the Explore view remembers when its widgets are made afresh.
struct ExploreState {
  explicit ExploreState(Workspace& workspace) : query(workspace) {}

  ExploreTab tab = ExploreTab::map;
  std::optional<MapMode> mapMode;
  Role editedHandler = Role::service;
  PartSelection selection;
  OpenFolds folds;
  Removals removals;
  QuerySession query;
};

}  // namespace idemsim
