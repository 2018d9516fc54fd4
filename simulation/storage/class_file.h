#pragma once

// Everything that a class has done. A call that changes it returns only once the change would
// outlive the program, and else throws WriteFailed. Any thread may call.

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "simulation/kernel/text.h"
#include "simulation/storage/sqlite.h"

namespace idemsim {

enum class AttendeeId : std::int64_t { everyone };
enum class AnswerId : std::int64_t {};
enum class ClassSetting : std::uint8_t { code, instructor, lessons, lead, path, self_paced };

struct Attendee {
  AttendeeId id{};
  std::string name{};
};

// An answer to an exercise, less its long parts.
struct AnswerEntry {
  AnswerId id{};
  Attendee author{};
  std::string exercise{};
  std::string variant{};
  std::string result{};  // As the `marks` table has it. Empty until it is judged.
  std::optional<std::size_t> firstFailedCase{};
};

struct AnswerBody {
  std::string text{};  // As its file would hold it.
  std::string form{};  // As the page sent it.
  std::string judgement{};
};

class ClassFile {
 public:
  static constexpr std::int64_t kFormat = 1;

  // Makes it if it is not there. Throws BadInput if it is no class's, or another program has it.
  explicit ClassFile(std::filesystem::path path);

  // Why the last change failed; empty if it did not.
  Text trouble() const;

  std::string setting(ClassSetting which) const;
  void setSetting(ClassSetting which, const std::string& value);

  // False if the name is taken.
  bool addAttendee(const std::string& name, const std::string& secret);
  std::optional<Attendee> attendeeWith(const std::string& secret) const;
  std::vector<Attendee> attendees() const;

  void reveal(const std::string& question, AttendeeId to);
  bool isRevealed(const std::string& question, AttendeeId to) const;
  // False if its answer has been revealed to the voter.
  bool vote(const std::string& question, AttendeeId voter, std::size_t option);
  std::optional<std::size_t> voteOf(const std::string& question, AttendeeId voter) const;
  std::map<std::size_t, std::int64_t> votesByOption(const std::string& question) const;

  void showHints(const std::string& exercise, AttendeeId to, std::size_t count);
  std::size_t hintsShown(const std::string& exercise, AttendeeId to) const;

  AnswerId addAnswer(const AnswerEntry& entry, const AnswerBody& body);
  void setJudgement(const AnswerEntry& entry, const std::string& judgement);
  std::optional<AnswerEntry> answer(AnswerId id) const;
  AnswerBody bodyOf(AnswerId id) const;
  // Each of these has the oldest first.
  std::vector<AnswerEntry> answersTo(const std::string& exercise) const;
  std::vector<AnswerEntry> answersBy(AttendeeId author) const;
  std::vector<AnswerEntry> unjudgedAnswers() const;

 private:
  using Rows = std::vector<std::vector<Cell>>;

  void open();
  Rows read(std::string_view sql, const std::vector<Cell>& parameters = {}) const;
  Rows change(std::string_view sql, const std::vector<Cell>& parameters);
  std::vector<AnswerEntry> answersWhere(std::string_view condition, const Cell& parameter) const;

  std::filesystem::path path_;
  mutable std::mutex mutex_;
  std::optional<SqliteConnection> connection_;
  Text trouble_;
};

// Moves a class's file aside, so that a new class can have its name. Returns where it now is, or
// nothing if there was none. Throws as ClassFile does.
std::optional<std::filesystem::path> archiveClassFile(const std::filesystem::path& path);

}  // namespace idemsim
