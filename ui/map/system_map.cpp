#include "ui/map/system_map.h"

#include "simulation/kernel/quantities.h"
#include "simulation/plan/names.h"
#include "simulation/scenario/handler_code.h"
#include "simulation/scenario/handler_steps.h"
#include "simulation/scenario/values.h"
#include "ui/common/words.h"

namespace idemsim {
namespace {

QString givenWord(const Scenario& scenario, const Catalogue& whole, std::string_view part,
                  const QString& usual) {
  const Text word = whole.nameGiven(scenario, part);
  return word.empty() ? usual : shown(word).simplified();
}

// Only one that never varies can be said in a word.
QString fixedLength(const Delay& delay) {
  const Duration length = delay.figure(Delay::Figure::value);
  return length.isZero() ? QString() : qString(roundedDuration(length));
}

class MapMaker {
 public:
  MapMaker(const Scenario& scenario, const Catalogue& whole)
      : scenario_(scenario),
        whole_(whole),
        outline_(outlineOf(scenario, whole)),
        legend_(legendOf(scenario, whole, outline_)) {}

  SystemMap make() && {
    addCaller();
    addHop(settings::kGateway, Role::gateway, PointId::gateway_request);
    addHop(settings::kRpc, Role::rpc, PointId::rpc_request);
    addHandler(Role::service, settings::service::kSteps);
    if (scenario_.isOn(settings::broker::kPart)) addMessaging();
    for (const Station& station : map_.stations) {
      if (station.store) map_.stores.try_emplace(*station.store, storeOf(*station.store));
    }
    return std::move(map_);
  }

 private:
  QString word(std::string_view part, const QString& usual) const {
    return givenWord(scenario_, whole_, part, usual);
  }
  QString valueOf(const SettingSpec& setting) const {
    return shown(describeValue(setting, scenario_.values.valueOf(setting)));
  }
  static QString triesOf(std::int64_t tries) {
    return tries > 1 ? Ui::tr("max %1 tries").arg(tries) : QString();
  }

  Station& add(MapPart part, Role role) {
    Station& station = map_.stations.emplace_back(Station{std::move(part)});
    station.role = role;
    return station;
  }
  // It takes the link that the one before it sends on.
  Station& addNode(MapPart part, Role role) {
    Station& station = add(std::move(part), role);
    station.link = std::exchange(openLink_, std::nullopt);
    return station;
  }

  void addCaller() {
    const bool isJob = scenario_.isOn(settings::scheduler::kPart);
    const std::int64_t waits = std::ssize(scenario_[settings::client::kSchedule]);
    add({{PartKind::caller, "client"},
         word("client", isJob ? Ui::tr("Scheduler") : Ui::tr("Buyer")),
         triesOf(waits > 0 ? waits + 1 : scenario_[settings::client::kTries]),
         {"client", "network", "traffic", "scheduler"}},
        Role::click);
    for (const LayerId layer : whole_.layers()) {
      const std::optional<Placement>& place = outline_.placements[layer];
      if (place && place->wraps == Site::nowhere && place->guards.empty() &&
          layer != whole_.codeLayer())
        addLayer(layer, Role::click).store.reset();
    }
    openLink_ = PointId::request;
  }

  void addHop(const settings::Hop& hop, Role role, PointId onward) {
    if (!scenario_.isOn(hop.part)) return;
    const std::string name(hop.part);
    addNode({{PartKind::hop, name},
             shown(legend_.nameOf(Actor{role, 1})).simplified(),
             triesOf(scenario_[hop.tries]),
             {name}},
            role);
    openLink_ = onward;
  }

  void addMessaging() {
    using namespace settings;
    if (hasStep(outline_.service, StepKind::outbox)) {
      add({{PartKind::handler, "relay"},
           word("relay", Ui::tr("Relay")),
           Ui::tr("every %1").arg(qString(roundedDuration(scenario_[outbox::kPoll]))),
           {"outbox"}},
          Role::relay)
          .store = StoreId::database;
    }
    openLink_ = PointId::publish;
    addNode({{PartKind::broker, "broker"},
             word("broker", Ui::tr("Broker")),
             valueOf(broker::kKind),
             {"broker"}},
            Role::message);
    openLink_ = PointId::delivery;
    addHandler(Role::consumer, consumer::kSteps);
  }

  void addHandler(Role role, const settings::Names& list) {
    const bool isService = role == Role::service;
    const std::string name = isService ? "service" : "consumer";
    const std::int64_t nodes = isService ? scenario_[settings::service::kNodes] : 1;
    addNode({{PartKind::handler, name},
             word(name, isService ? Ui::tr("Server") : Ui::tr("Consumer")),
             nodes > 1 ? Ui::tr("%1 nodes").arg(nodes) : QString(),
             {name}},
            role);
    if (isCode(outline_.stepsOf(role))) return addCode(role, name);
    const ListedSteps listable = listableSteps(scenario_, whole_);
    std::map<std::string, int> seen;
    const std::vector<StepRow> rows = HandlerSteps(scenario_, whole_, list).rows();
    for (std::size_t place = 0; place < rows.size(); ++place) {
      const StepRow& row = rows[place];
      if (row.state == StepRow::State::switched_off) continue;
      const auto step = std::ranges::find(listable, row.name, &ListedStep::name);
      const bool runs = row.state == StepRow::State::taken;
      Station& station = runs ? addStep(*step, role, name)
                              : add({{PartKind::work, row.name}, qString(row.name)}, role);
      station.place = place;
      station.refused = !runs;
      if (station.layer || station.effect) continue;
      station.id.handler = role;
      station.id.nth = seen[row.name]++;
    }
  }

  // A station has one store, so if the code asks several, each has its own, before the gate.
  void addCode(Role role, const std::string& handler) {
    const std::string code = scenario_[keysOf(role).code];
    std::vector<std::pair<StoreId, QStringList>> asked;
    for (const ApiUse& use : surveyOf(code).uses) {
      if (!use.entry->step || use.entry->verb == Verb::sleep) continue;
      auto store = std::ranges::find(asked, use.entry->store, &decltype(asked)::value_type::first);
      if (store == asked.end()) store = asked.insert(store, {use.entry->store, {}});
      store->second << QString::number(indexOf(use.line));
      store->second.removeDuplicates();
    }
    const auto linesOf = [](const QStringList& lines) {
      return (lines.size() == 1 ? Ui::tr("line %1") : Ui::tr("lines %1"))
          .arg(lines.mid(0, 3).join(", ") + (lines.size() > 3 ? "…" : ""));
    };
    for (const auto& [store, lines] : std::span(asked).first(asked.size() > 1 ? asked.size() : 0)) {
      const MapPart kept = storeOf(store);
      add({{PartKind::calls, kept.id.name + "_calls", role}, linesOf(lines), {}, kept.tables}, role)
          .store = store;
    }
    for (const ListedStep& step : outline_.stepsOf(role)) {
      Station& station = addStep(step, role, handler);
      station.id.handler = role;
      if (step.isUnwritten) station.detail = Ui::tr("not in the code");
      if (!step.isCode) continue;
      station.store = asked.size() == 1 ? std::optional(asked[0].first) : std::nullopt;
      station.detail = asked.size() == 1 ? linesOf(asked[0].second) : QString();
      station.tables = {handler};
      if (!scenario_.params.empty()) station.tables.emplace(station.tables.begin(), kParamTable);
    }
  }

  Station& addStep(const ListedStep& step, Role role, const std::string& handler) {
    const std::string name(step.name);
    if (step.kind == StepKind::layer) return addLayer(step.layer, role);
    if (step.kind == StepKind::effect) return addEffect(step.effect, role);
    if (step.kind == StepKind::work) {
      const auto& work =
          role == Role::service ? settings::service::kWork : settings::consumer::kWork;
      return add({{PartKind::work, name},
                  shown(legend_.points[PointId::work].label),
                  fixedLength(scenario_[work]),
                  {handler}},
                 role);
    }
    if (step.kind == StepKind::publish) {
      return add({{PartKind::publish, name},
                  shown(legend_.points[PointId::service_publish].label),
                  {},
                  {"broker"}},
                 role);
    }
    if (step.kind == StepKind::transaction)
      return add({{PartKind::transaction, name}, Ui::tr("Transaction"), {}, {"database"}}, role);
    if (step.kind == StepKind::commit) {
      return add({{PartKind::commit, name},
                  shown(legend_.points[PointId::commit].label),
                  {},
                  {"database"}},
                 role);
    }
    Station& outbox = add({{PartKind::outbox, name}, Ui::tr("Outbox"), {}, {"outbox"}}, role);
    outbox.store = StoreId::database;
    return outbox;
  }

  QString detailOf(LayerId layer) const {
    const DefenceSpec& spec = whole_.defence(layer);
    const std::vector<const SettingSpec*>& unread = outline_.placements[layer]->unread;
    QString detail = spec.copyOf != nullptr ? shown(spec.copyOf->label) : QString();
    // The shortest timer is the first to run out.
    Duration shortest = Duration::forever();
    for (const SettingSpec* setting : spec.settings) {
      const auto* length = std::get_if<Duration>(&scenario_.values.valueOf(*setting));
      if (!setting->timer || length == nullptr || *length >= shortest ||
          std::ranges::count(unread, setting->name(), &SettingSpec::name) > 0)
        continue;
      shortest = *length;
      detail = shown(setting->label) + ' ' + qString(roundedDuration(shortest));
    }
    return detail;
  }

  Station& addLayer(LayerId layer, Role role) {
    const DefenceSpec& spec = whole_.defence(layer);
    Station& station = add({{PartKind::layer, std::string(spec.name)},
                            shown(legend_.layers[layer].label).simplified(),
                            detailOf(layer),
                            {std::string(spec.table())}},
                           role);
    station.layer = layer;
    station.store = legend_.layers[layer].store;
    return station;
  }

  std::vector<std::string> tablesOf(EffectId effect) const {
    if (effect == EffectId::write) return {"database", "traffic"};
    if (effect == EffectId::charge) return {"payment"};
    return {std::string(kEffectTables) + '.' + legend_.effects[effect].name};
  }

  Station& addEffect(EffectId effect, Role role) {
    const Legend::Effect& named = legend_.effects[effect];
    for (const LayerId layer : whole_.layers()) {
      const std::optional<Placement>& place = outline_.placements[layer];
      if (place && place->guards == named.name && place->wraps == Site::nowhere)
        addLayer(layer, role).effect = effect;
    }
    Station& station =
        add({{PartKind::effect, named.name}, shown(named.label).simplified(), {}, tablesOf(effect)},
            role);
    station.effect = effect;
    station.store = named.store;
    return station;
  }

  MapPart storeOf(StoreId store) const {
    const QString title = shown(legend_.stores[store]).simplified();
    if (store == StoreId::cache) return {{PartKind::store, "cache"}, title, {}, {"cache"}};
    if (store == StoreId::memory) return {{PartKind::store, "memory"}, title, {}, {"service"}};
    if (store == StoreId::provider) return {{PartKind::store, "provider"}, title, {}, {"payment"}};
    if (store == StoreId::database) return {{PartKind::store, "database"}, title, {}, {"database"}};
    const auto effect = std::ranges::find(legend_.effects, store, &Legend::Effect::store);
    return {{PartKind::store, effect->name},
            Ui::tr("Outside"),
            {},
            tablesOf(static_cast<EffectId>(effect - legend_.effects.begin()))};
  }

  const Scenario& scenario_;
  const Catalogue& whole_;
  Outline outline_;
  Legend legend_;
  SystemMap map_;
  std::optional<PointId> openLink_;
};

}  // namespace

std::optional<std::size_t> SystemMap::find(const PartId& id) const {
  const auto found = std::ranges::find(stations, id, &Station::id);
  if (found == stations.end()) return std::nullopt;
  return static_cast<std::size_t>(found - stations.begin());
}

const MapPart* SystemMap::part(const PartId& id) const {
  if (const std::optional<std::size_t> station = find(id)) return &stations[*station];
  for (const auto& [store, each] : stores) {
    if (each.id == id) return &each;
  }
  return nullptr;
}

SystemMap systemMapOf(const Scenario& scenario, const Catalogue& catalogue) {
  return MapMaker(scenario, catalogue.of(scenario)).make();
}

}  // namespace idemsim
