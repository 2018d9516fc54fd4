// A full room against `idemsim serve`, and then against the window. The room runs on the same
// cores.

#include <QApplication>
#include <QTemporaryDir>
#include <algorithm>
#include <latch>

#include "strategies/catalogue.h"
#include "tests/bench/measuring.h"
#include "tests/results/scratch_folder.h"
#include "tests/support/class_client.h"
#include "tests/support/served_class.h"
#include "ui/window/main_window.h"

namespace idemsim::test {
namespace {

using Room = std::vector<ClassClient>;

constexpr std::size_t kVoters = 200;
constexpr std::size_t kCoders = 40;

void requireTaken(const ClassReply& reply) {
  if (reply.status != 200)
    throw std::runtime_error(fmt::format("status {}: {}", reply.status, reply.body));
}

Room joinedRoom(int port, const std::string& code) {
  Room room;
  while (room.size() < kVoters) {
    const ClassClient& client = room.emplace_back(ClassClient{port});
    requireTaken(client.join(code, client.secret));
  }
  return room;
}

// Each one's seconds, the quickest first.
std::vector<double> allAtOnce(std::size_t count, const std::function<void(std::size_t)>& act) {
  std::vector<double> seconds(count);
  std::latch ready(static_cast<std::ptrdiff_t>(count));
  {
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < count; ++i) {
      threads.emplace_back([&, i] {
        ready.arrive_and_wait();
        seconds[i] = secondsOf([&] { act(i); });
      });
    }
  }
  std::ranges::sort(seconds);
  return seconds;
}

// Every page asks once a second, as long as this lives.
std::jthread polling(const Room& room) {
  return std::jthread([&room](const std::stop_token& stop) {
    for (std::size_t i = 0; !stop.stop_requested(); ++i) {
      requireTaken(room[i % room.size()].get("state"));
      std::this_thread::sleep_for(std::chrono::microseconds(1'000'000 / room.size()));
    }
  });
}

double voteP99(const Room& room, int option) {
  return allAtOnce(room.size(), [&](std::size_t i) {
    requireTaken(room[i].post(fmt::format("vote?page=04-locks/2&half=0&option={}", option)));
  })[room.size() * 99 / 100 - 1];
}

// Right answers, which take longest, since no search of them ends early.
double judgingSeconds(const Room& room, const std::string& exercise,
                      const std::array<const char*, 2>& files) {
  return allAtOnce(kCoders,
                   [&](std::size_t i) {
                     const std::string script = bytesIn(std::filesystem::path(IDEMSIM_SOURCE_DIR) /
                                                        "resources/lessons" / files.at(i % 2));
                     const std::string id = room[i].send(exercise, {{"script", script}});
                     if (room[i].awaitJudgement(id)["result"] != "passed")
                       throw std::runtime_error("a right answer did not pass");
                   })
      .back();
}

constexpr std::array kMended{"lua/mend-handler/two-guards.lua",
                             "lua/mend-handler/in-a-transaction.lua"};
constexpr std::array kWritten{"lua/write-handler/each-step-guarded.lua", "scenarios/checkout.lua"};

void openEveryPage(const ClassClient& instructor) {
  const nlohmann::json contents = instructor.get("contents").json();
  for (const nlohmann::json& page : contents["pages"]) {
    for (int phase = 0; phase < page["phases"]; ++phase) {
      for (const char* language : {"en", "zh"})
        requireTaken(instructor.get(fmt::format("page?page={}&phase={}&language={}",
                                                page["id"].get<std::string>(), phase, language)));
    }
  }
}

void measureServer() {
  const QTemporaryDir folder;
  ServedClass served(IDEMSIM_PROGRAM, folder.path(), {"--port", "0"});
  const Room room = joinedRoom(served.port(), served.code());
  openEveryPage({served.port(), served.instructorSecret()});
  const std::jthread pages = polling(room);
  double worst = 0;
  for (int round = 0; round < 5; ++round) worst = std::max(worst, voteP99(room, round % 3));
  row("200 votes at once: p99, worst of 5", fmt::format("{:.0f} ms", worst * 1e3), "under 200");
  row("40 right answers to mend-handler",
      fmt::format("{:.1f} s", judgingSeconds(room, "mend-handler", kMended)), "under 30");
  row("40 right answers to write-handler",
      fmt::format("{:.1f} s", judgingSeconds(room, "write-handler", kWritten)), "under 30");
  const std::string status = bytesIn(fmt::format("/proc/{}/status", served.process().processId()));
  const double kibibytes = std::stod(status.substr(status.find(':', status.find("VmHWM")) + 1));
  row("Peak memory of serve", fmt::format("{:.0f} MB", kibibytes * 1024 / 1e6), "under 200");
}

void measureProjector() {
  MainWindow window(standardCatalogue(), Language::english);
  window.resize(1366, 768);
  window.show();
  LearnState& learn = window.states().learn();
  learn.classState().start(classSetup(usualClassFile(), learn.course(), {}), {}, ClassStart::anew);
  learn.goToStep("4.2");
  while (learn.stepSession().job().isRunning()) QApplication::processEvents();
  learn.stepSession().show(Aspect::picture);
  ClassHost& host = *learn.classState().host();
  const Room room = joinedRoom(static_cast<int>(host.port()), host.room().joinCode());
  const std::jthread pages = polling(room);
  std::atomic<bool> isOver = false;
  const std::jthread load([&] {
    voteP99(room, 0);
    judgingSeconds(room, "mend-handler", kMended);
    isOver = true;
  });
  std::vector<double> frames;
  while (!isOver) {
    frames.push_back(secondsOf([&] {
      QApplication::processEvents();
      window.repaint();
    }));
    std::this_thread::sleep_for(std::chrono::milliseconds(12));
  }
  std::ranges::sort(frames);
  row("A frame meanwhile: median, p99, worst",
      fmt::format("{:.1f}, {:.1f}, {:.0f} ms", frames[frames.size() / 2] * 1e3,
                  frames[frames.size() * 99 / 100] * 1e3, frames.back() * 1e3),
      "no stutter");
}

}  // namespace
}  // namespace idemsim::test

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  const QTemporaryDir home;
  for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    qputenv(folder, home.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_LOGGING_RULES", "default.warning=false");
  const QApplication application(argc, argv);
  idemsim::test::measureServer();
  idemsim::test::measureProjector();
}
