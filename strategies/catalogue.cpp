#include "strategies/catalogue.h"

#include "simulation/handlers/code_layer.h"

// Names the DefenceSpec that the defence's own file defines.
#define IDEMSIM_DEFENCE(spec)      \
  [] {                             \
    extern const DefenceSpec spec; \
    return &(spec);                \
  }()

namespace idemsim {

const Catalogue& standardCatalogue() {
  // In the order that an execution meets them. A new defence is one file, and one line here.
  static const Catalogue kCatalogue(
      {
          IDEMSIM_DEFENCE(kDebounce),
          IDEMSIM_DEFENCE(kToken),
          IDEMSIM_DEFENCE(kResultCache),
          IDEMSIM_DEFENCE(kRecord),
          IDEMSIM_DEFENCE(kMarker),
          IDEMSIM_DEFENCE(kLock),
          IDEMSIM_DEFENCE(kSelectFirst),
          IDEMSIM_DEFENCE(kProviderKey),
          IDEMSIM_DEFENCE(kFencing),
          IDEMSIM_DEFENCE(kUniqueIndex),
          IDEMSIM_DEFENCE(kStateCheck),
          IDEMSIM_DEFENCE(kVersionCheck),
      },
      &codeLayerSpec());
  return kCatalogue;
}

}  // namespace idemsim
