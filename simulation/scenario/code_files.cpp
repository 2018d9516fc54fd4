#include "simulation/scenario/code_files.h"

#include "simulation/kernel/paths.h"
#include "simulation/kernel/random.h"
#include "simulation/kernel/words.h"
#include "simulation/scenario/files.h"

namespace idemsim {

CodeFiles filesBeside(const std::filesystem::path& scenario) {
  return [folder = scenario.parent_path()](const std::string& name) -> CodeFile {
    if (name.find('\0') != std::string::npos || !isInside(folder, name)) {
      throw BadInput(Text::tr(R"(Expected a file inside the scenario's folder, not "%1".)")
                         .arg(excerpt(name)));
    }
    const std::filesystem::path path = folder / pathFromUtf8(name);
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown))
      throw BadInput(Text::tr(R"(There is no file "%1" beside the scenario.)").arg(excerpt(name)));
    return {utf8Of(path), readTextFile(path, kMebibyte)};
  };
}

void readCodeFile(Scenario& scenario, const HandlerKeys& handler, const CodeFiles& files,
                  const std::string& name) {
  if (!files) {
    throw BadInput(
        Text::tr(R"(This scenario is in no folder, so it can name no file. Give its "code".)"));
  }
  const CodeFile file = files(name);
  const std::string code = plainCode(file.text);
  if (code.empty()) throw BadInput(Text::tr(R"("%1" is empty.)").arg(excerpt(name)));
  scenario.values.set(handler.code, code);
  scenario.*handler.origin = {file.shownName, 1, true, hashName(code)};
}

}  // namespace idemsim
