#pragma once

// What the numbers in a trace stand for. With it, a trace can be told and drawn with no scenario.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "simulation/trace/events.h"
#include "simulation/trace/glossary.h"

namespace idemsim {

struct CodeLine {
  // Indented, and after its number if it has one.
  std::string shown() const;

  int depth = 0;
  std::string text;
  std::optional<PointId> step;           // The step that this line takes.
  Role handler = Role::nobody;           // Whose code it is. Nobody's is the page's.
  LineNumber number = LineNumber::none;  // In the user's own code.
};

struct Legend {
  // `%1` is the actor's number.
  struct Lane {
    Text name{};         // "Server %1"
    Text first{};        // Of the first, where that needs no number.
    Text sender{};       // At the head of a sentence: "The buyer".
    Text waiter{};       // Within one: "the buyer".
    bool isHop = false;  // All its actors share one line.
  };
  struct Layer {
    std::string name;
    Text label;
    Text noun;
    Text verb;
    bool isLock = false;
    StoreId store = StoreId::database;  // Where its keys are.
  };
  struct Effect {
    Text counted(std::int64_t count) const { return (count == 1 ? one : many).arg(count); }

    std::string name;
    StoreId store{};
    Text label;  // As a step: "write", or the user's word.
    Text one;    // "1 order"
    Text many;   // "%1 orders"
    bool needed = false;
    bool isUsual = true;  // `write` or `charge`, under that name.
  };
  struct Incident {
    Instant from;
    Instant to;
    Text label;
  };

  Text nameOf(Actor actor) const;
  // For tables. An intent's own ids carry its number: "u3", "r3.1". Shared ones are spelt out:
  // "item7".
  std::string nameOf(Id id) const;
  // "lock:u3:item7", with "@2" if it is in the memory of one node of several.
  std::string nameOf(const Key& key) const;
  // For people: "user 3, item 7".
  Text wordsForIds(const Key& key) const;
  // "Lock (user 3, item 7)"
  Text wordsFor(const Key& key) const;
  StoreId storeOf(const Key& key) const;
  // Whether a layer in use, or the code, has keys there.
  bool keepsKeysIn(StoreId store) const;
  std::optional<PointId> pointNamed(std::string_view name) const;
  // It needs nothing but `write` and `charge`, and calls them that.
  bool hasOnlyUsualEffects() const;
  // With `write` or `charge` alone, the outcomes already say all that counts of effects would.
  bool tellsEffectsApart() const;
  // "email, ship", in the order that they are done.
  Text labelsOf(EnumSet<EffectId> some) const;

  EnumArray<Role::relay, Lane> lanes;
  IdTable<PointId, PointSpec> points;
  // What each step talks to. None for a link, work, a publish and a last act.
  IdTable<PointId, std::optional<StoreId>> pointStores;
  IdTable<LayerId, Layer> layers;
  IdTable<StoreId, Text> stores;
  IdTable<EffectId, Effect> effects;
  IdTable<IdKind, std::string> idKinds;
  std::vector<LayerId> layersInOrder;    // Those in use, as a request meets them.
  std::vector<EffectId> effectsInOrder;  // Those needed, as the handlers do them.
  EnumSet<StoreId> renamedStores;        // The user has a word for these.
  EnumSet<IdKind> numberedIds;           // Some scripted intent gives one of this kind by number.
  std::vector<std::string> requestIds;   // Of the scripted intents.
  std::vector<Incident> incidents;
  std::vector<Duration> timers;   // Each timeout, lease and TTL in use.
  std::vector<CodeLine> listing;  // The page and the handlers, in Lua.
  std::optional<LayerId> codeLayer;
  EnumSet<StoreId> storesOfCode;       // Where it has keys or rows of its own.
  std::shared_ptr<Glossary> glossary;  // Null without code.
  std::int64_t intents = 0;
  std::int64_t pods = 1;
  bool partitioned = false;
  bool isCalledByProgram =
      false;  // The caller has a name of its own, and may not be one who clicks.
};

// For tables, in any language: "service.2".
std::string actorCode(Actor actor);
// "Delay the response by 2 s"
Text faultName(FaultKind kind, const PointSpec& point, Duration length);
// Says where in the code it happened: at a line, or after one and before another. Either may be
// none.
Text withLines(const Text& what, LineNumber before, LineNumber line);
Text clickName(ClickReason reason, const Legend& legend);
// "partition 0, offset 3"
Text placeName(LogPlace place);

}  // namespace idemsim
