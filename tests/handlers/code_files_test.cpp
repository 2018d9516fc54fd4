#include <QTemporaryDir>
#include <fstream>

#include "simulation/scenario/overrides.h"
#include "simulation/scenario/reader.h"
#include "simulation/scenario/rewrite.h"
#include "simulation/scenario/validation.h"
#include "simulation/scenario/writer.h"
#include "tests/handlers/scripts.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace idemsim::test {
namespace {

const std::string kPlain = "function handle(req)\n  write()\n  return SUCCESS\nend\n";

// The scenario is in its subfolder "in".
class ScriptFolder {
 public:
  ScriptFolder() { std::filesystem::create_directory(path("in")); }

  std::filesystem::path path(const std::string& name) const {
    return std::filesystem::path(folder_.path().toStdString()) / name;
  }
  void put(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
  }

  ScenarioFile load(const std::string& toml) const {
    put("in/s.toml", "format = 1\n" + toml);
    return loadScenario(path("in/s.toml"), standardCatalogue());
  }

  std::string refusal(const std::string& toml) const {
    try {
      load(toml);
      return "accepted";
    } catch (const BadInput& bad) {
      return bad.what();
    }
  }

 private:
  QTemporaryDir folder_;
};

}  // namespace

class CodeFilesTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void aFileAsPeopleSaveItIsTheSameCode() {
    const ScriptFolder folder;
    const Scenario plain = folder.load("[service]\ncode = \"\"\"\n" + kPlain + "\"\"\"").scenario;
    for (const std::string& bytes :
         {kPlain, "\xef\xbb\xbf" + kPlain, qt(kPlain).replace("\n", "\r\n").toStdString(),
          qt(kPlain).replace("\n", "\r").toStdString()}) {
      folder.put("in/h.lua", bytes);
      QVERIFY(folder.load("service.file = 'h.lua'").scenario == plain);
    }
    folder.put("in/h.lua", std::string("\xff\xfe"
                                       "f\0",
                                       4));
    VERIFY_CONTAINS(folder.refusal("service.file = 'h.lua'"), "not UTF-8");
  }

  void aFileCannotLeaveTheFolder() {
    const ScriptFolder folder;
    folder.put("out.lua", kPlain);
    std::filesystem::create_symlink(folder.path("out.lua"), folder.path("in/link.lua"));
    for (const std::string& name :
         {std::string("../out.lua"), std::string("link.lua"), folder.path("out.lua").string()})
      VERIFY_CONTAINS(folder.refusal("service.file = '" + name + "'"),
                      "inside the scenario's folder");
    VERIFY_CONTAINS(folder.refusal("service.file = 'none.lua'"), "no file \"none.lua\"");
    VERIFY_CONTAINS(folder.refusal("service.file = '.'"), "no file");
    QVERIFY_THROWS_EXCEPTION(BadInput, scenarioFrom("service.file = 'out.lua'"));
  }

  void aMistakeIsAtItsLineOfWhicheverFileHoldsIt() {
    const ScriptFolder folder;
    const std::string wrong = "function handle(req)\n  wirte()\nend\n";
    folder.put("in/h.lua", wrong);
    VERIFY_CONTAINS(folder.refusal("service.file = 'h.lua'"), "h.lua:2: service.code: Line 2: ");
    // The format, the header and the opening quotes come first.
    VERIFY_CONTAINS(folder.refusal("[service]\ncode = \"\"\"\n" + wrong + "\"\"\""),
                    "s.toml:5: service.code: Line 2: ");
    VERIFY_CONTAINS(folder.refusal("service = { file = 'h.lua', code = 'x' }"), "either");
  }

  void whatIsSavedHoldsTheCodeItself() {
    const ScriptFolder folder;
    folder.put("in/h.lua", kPlain);
    const ScenarioFile file =
        folder.load("# Ours.\n[service]\nfile = 'h.lua'\nwork = '5ms' # Quick.\n");
    const std::string saved = rewriteScenario(file.text, file.scenario, standardCatalogue());
    for (const std::string& part :
         {kPlain, std::string("# Ours."), std::string("work = '5ms' # Quick.")})
      VERIFY_CONTAINS(saved, part);
    QVERIFY(parseScenario(saved, "", standardCatalogue()).scenario == file.scenario);
  }

  void anyCodeAndParametersReadBackTheSame() {
    for (const std::string& comment : {std::string(3, '\''), std::string("\"\"\" \\n \t 订单"),
                                       std::string(3000, '.'), std::string("\x01")}) {
      Scenario scenario =
          handlerOf("write() return SUCCESS -- " + comment,
                    "param = { a = '5s', b = 2, c = 2.0, d = true, e = 'text', f = '0s' }");
      applyAssignment(scenario, standardCatalogue(), "param.a=1min");
      const std::string text = writeScenario(scenario, standardCatalogue());
      QVERIFY2(parseScenario(text, "", standardCatalogue()).scenario == scenario, text.c_str());
      applyAssignment(scenario, standardCatalogue(), "service.code=" + kPlain);
      QVERIFY(parseScenario(rewriteScenario(text, scenario, standardCatalogue()), "",
                            standardCatalogue())
                  .scenario == scenario);
    }
    VERIFY_CONTAINS(endOfHandler("", "param.ttl = '5s'", {"param.tll=1s"}),
                    "Did you mean \"param.ttl\"");
    VERIFY_CONTAINS(endOfHandler("", "param.ttl = '5s'", {"param.ttl=5"}), "needs a unit");
    VERIFY_CONTAINS(endOfHandler(std::string(60'001, ' ')), "at most 60,000 bytes");
  }

  void whatCodeLeavesIdleIsSaid() {
    std::string said;
    for (const Problem& each : oversightsIn(
             handlerOf("if db.get('orders', req.id) then return SUCCESS end write() return SUCCESS",
                       "lock = {}\npayment = {}"),
             standardCatalogue()))
      said += each.located().english() + "\n";
    for (const char* part :
         {"Line 2: Nothing puts a row in \"orders\"", "needs \"charge\", and no line",
          "lock: The handler's code takes its place."})
      VERIFY_CONTAINS(said, part);
  }

  void aPartOfOnesOwnMayStillBeCalledCodeOrSleep() {
    const std::string toml =
        "service.steps = ['code', 'sleep']\nlayer.code.kind = 'lock'\neffect.sleep.at = 'database'";
    QCOMPARE(metric(scenarioFrom(toml), "layers.code.passed"), 1.0);
    VERIFY_CONTAINS(endOfHandler("return SUCCESS", toml), "already names a part");
  }
};

IDEMSIM_SUITE(CodeFilesTest)

}  // namespace idemsim::test

#include "code_files_test.moc"
