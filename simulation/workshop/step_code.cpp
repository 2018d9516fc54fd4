#include "simulation/workshop/step_code.h"

#include "simulation/workshop/alteration.h"

namespace idemsim {

CodeChange codeOfStep(const LessonStep& step, Half half, CodeLanguage language, std::size_t design,
                      const Catalogue& catalogue) {
  const Showing& showing = half == Half::after ? step.after : step.before;
  if (!step.comparesDesigns()) {
    if (language == CodeLanguage::java)
      return showing.java.empty() ? CodeChange() : changeBetween(step.before.java, showing.java);
    return changeBetween(luaOf(step.before.scenario, catalogue),
                         luaOf(showing.scenario, catalogue));
  }
  const Alteration& chosen = step.designs.at(design);
  const auto lua = [&](const Showing& of) {
    return luaOf(altered(of.scenario, catalogue, chosen.set), catalogue);
  };
  CodeChange simulated = changeBetween(lua(step.before), lua(showing));
  if (language == CodeLanguage::lua) return simulated;
  if (half == Half::after && !chosen.changedJava.empty())
    return changeBetween(chosen.java, chosen.changedJava);
  // Java that has not followed the change would say what is no longer so.
  return altersAnything(simulated) ? CodeChange() : changeBetween(chosen.java, chosen.java);
}

}  // namespace idemsim
