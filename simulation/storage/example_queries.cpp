#include "simulation/storage/result_database.h"

namespace idemsim {

const std::vector<ExampleQuery>& exampleQueries() {
  static const std::vector<ExampleQuery> kQueries{
      {Text::tr("Intents by outcome"), R"(SELECT run_id, outcome, count(*) AS intents
FROM intents
GROUP BY 1, 2 ORDER BY 1, 3 DESC)"},
      {Text::tr("Harmed intents"), R"(SELECT run_id, intent, outcome, told, writes,
  duplicated_effects, missing_effects, layer, cause
FROM intents
WHERE outcome NOT IN ('correct', 'refused'))"},
      {Text::tr("Intents by effect"), R"(SELECT run_id, metric, value AS intents
FROM metrics
WHERE metric LIKE 'effects.%' AND value > 0)"},
      {Text::tr("Where duplicates come from"), R"(SELECT run_id, source, count(*) AS executions
FROM executions
GROUP BY 1, 2 ORDER BY 1, 3 DESC)"},
      {Text::tr("What each layer did, by cause"),
       R"(SELECT run_id, layer, verdict, cause, count(*) AS times
FROM verdicts
GROUP BY 1, 2, 3, 4)"},
      {Text::tr("Executions that repeated an effect"),
       R"(SELECT run_id, intent, actor, effect, source, keys, at_ms
FROM effects JOIN executions USING (run_id, intent, actor)
WHERE nth > 1)"},
      {Text::tr("The slowest answers"), R"(SELECT run_id, intent, outcome, requests, answer_ms
FROM intents
ORDER BY answer_ms DESC LIMIT 20)"},
      {Text::tr("Settings that differ from the defaults"), R"(SELECT run_id, key, value
FROM settings
WHERE in_use AND NOT is_default)"},
      {Text::tr("Every table and column"), "SELECT * FROM dictionary"}};
  return kQueries;
}

}  // namespace idemsim
