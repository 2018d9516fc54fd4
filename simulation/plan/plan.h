#pragma once

// A system, decoded once into tables. Nothing changes a plan, so any number of runs can share it.

#include <memory>
#include <optional>
#include <vector>

#include "simulation/plan/defence.h"
#include "simulation/plan/rules.h"
#include "simulation/plan/script.h"
#include "simulation/scenario/outline.h"
#include "simulation/trace/legend.h"

namespace idemsim {

enum class NodeId : std::uint8_t { client };
enum class LinkId : std::uint8_t {};

// One way between two nodes.
struct Link {
  PointId point;
  Leg leg;
  NodeId to;
  Distribution latency;
  Chance loss{};
  Chance duplication{};
  bool isClients = false;  // A network outage cuts it.
};

// One entry in a handler's list.
struct HandlerStep {
  bool wraps() const { return kind <= StepKind::transaction; }

  StepKind kind;
  PointId point{};  // Of an act, or of a transaction's commit.
  LayerId layer{};
  EffectId effect{};
  bool withOutbox = false;  // This write stores the message too.
};

// Something that takes requests, or sends them on, or both.
struct Node {
  Role role;
  LinkId out{};  // Its requests go on this link, and their replies come on the next.
  LinkId back{};
  RetryPolicy retries{};
  CallerGone onCallerGone = CallerGone::go_on;
  std::vector<HandlerStep> steps{};  // Of a service, a consumer or the relay.
  PointId lastAct{};
  Distribution work{Delay{}};
};

// What a layer is there to keep from happening twice.
struct Guarded {
  // `pass` is for a handler with no effect, where one execution is as good as another.
  enum class Kind : std::uint8_t { click, message, effect, pass };

  Kind kind = Kind::click;
  EffectId effect = EffectId::write;
};

struct LayerPlan {
  std::unique_ptr<const Defence> defence;  // Null if it is switched off.
  Guarded guarded{};
  bool isLock = false;
  StoreId store = StoreId::cache;
};

// Whoever does an effect outside the database.
struct Provider {
  Distribution takes;
  Duration timeout;
  Chance refusal;
};

struct EffectPlan {
  PointId point;
  StoreId store;
  bool needed;
  Provider provider;
  std::vector<const Defence*> guards{};
};

struct Plan {
  explicit Plan(const Scenario& scenario) : rules(scenario) {}

  // A key of code counts as a lock while it holds `me`.
  bool isLock(const Key& key, const CacheValue& value) const {
    return key.isText() ? value.state == CacheValue::State::in_progress
                        : layers[key.layer()].isLock;
  }
  // The key must be a layer's.
  StoreId storeOf(const Key& key) const {
    return key.isText() ? key.storeOfText() : layers[key.layer()].store;
  }
  // The steps of an execution that meets no trouble, its last act included.
  int usualSteps(const Node& handler, const Request& request) const;

  IdTable<NodeId, Node> nodes;  // In the order that a request meets them, and then the relay.
  IdTable<LinkId, Link> links;
  IdTable<StoreId, Distribution> latencies;  // One way.
  IdTable<EffectId, EffectPlan> effects;
  IdTable<LayerId, LayerPlan> layers;
  // Draws follow a point's name, so they stay the same when points are added.
  IdTable<PointId, std::uint64_t> pointHashes;
  std::vector<const Defence*> onPage;
  bool hasOtherKeyStores = false;  // Than the cache.
  bool hasCode = false;
  bool codeCutsText = false;  // It could make one intent's id out of another's.
  Rules rules;
  std::shared_ptr<const Legend> legend;

  // The scenario's own. A run may be given others.
  Script script;
  Seed seed{};
};

}  // namespace idemsim
