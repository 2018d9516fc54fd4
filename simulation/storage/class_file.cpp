#include "simulation/storage/class_file.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "simulation/files/staged_file.h"
#include "simulation/kernel/enums.h"
#include "simulation/kernel/paths.h"
#include "simulation/kernel/problem.h"

namespace idemsim {
namespace {

constexpr std::int64_t kClassApplicationId = 0x4944434C;  // "IDCL"

constexpr const char* kClassSchema = R"(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE attendees (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  secret TEXT NOT NULL UNIQUE
);
CREATE TABLE reveals (
  question TEXT,
  attendee INTEGER, -- 0 for the whole class
  PRIMARY KEY (question, attendee)
) WITHOUT ROWID;
CREATE TABLE votes (
  question TEXT,
  attendee INTEGER REFERENCES attendees,
  option INTEGER NOT NULL,
  PRIMARY KEY (question, attendee)
) WITHOUT ROWID;
CREATE TABLE hints (
  exercise TEXT,
  attendee INTEGER REFERENCES attendees,
  shown INTEGER NOT NULL,
  PRIMARY KEY (exercise, attendee)
) WITHOUT ROWID;
CREATE TABLE answers (
  id INTEGER PRIMARY KEY,
  attendee INTEGER NOT NULL REFERENCES attendees,
  exercise TEXT NOT NULL,
  variant TEXT NOT NULL,
  result TEXT NOT NULL DEFAULT '',
  first_failed_case INTEGER,
  sent_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
  text TEXT NOT NULL,
  form TEXT NOT NULL,
  judgement TEXT NOT NULL DEFAULT ''
);
CREATE INDEX answers_by ON answers (attendee);
CREATE INDEX answers_to ON answers (exercise);
)";

template <class Whole>
Cell wholeCell(Whole number) {
  return static_cast<std::int64_t>(number);
}

template <class Whole>
Whole wholeIn(const Cell& cell) {
  return static_cast<Whole>(std::get<std::int64_t>(cell));
}

Cell cellOfSetting(ClassSetting which) {
  static const EnumArray<ClassSetting::self_paced, std::string> kNames{
      {"code", "instructor", "lessons", "lead", "path", "self_paced"}};
  return kNames[which];
}

Attendee attendeeIn(const std::vector<Cell>& row) {
  return {wholeIn<AttendeeId>(row[0]), std::get<std::string>(row[1])};
}

BadInput refusalOfClassFile(const std::filesystem::path& path, const Text& why) {
  return BadInput({{sentences({why, Text::tr("It was left untouched.")}), "", utf8Of(path)}});
}

}  // namespace

ClassFile::ClassFile(std::filesystem::path path) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::exists(path_, error)) {
    fs::create_directories(path_.parent_path(), error);
    if (openFile(path_, "a") == nullptr) throw WriteFailed(path_, lastSystemError());
    // Whoever can read it can act as anyone in the class.
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, error);
  }
  try {
    open();
  } catch (const SqliteError& failure) {
    if (failure.code() == SQLITE_BUSY)
      throw refusalOfClassFile(path_, Text::tr("Another program is running this class."));
    if (failure.code() == SQLITE_NOTADB || failure.code() == SQLITE_CORRUPT)
      throw refusalOfClassFile(path_, Text::tr("This is not a class's file, or it is damaged."));
    throw WriteFailed(path_, Text::verbatim(failure.what()));
  }
}

void ClassFile::open() {
  const SqliteConnection& database =
      connection_.emplace(path_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  database.execute("PRAGMA locking_mode = EXCLUSIVE");
  const bool isNew = database.integer("SELECT count(*) FROM sqlite_schema") == 0;
  if (!isNew && (database.integer("PRAGMA application_id") != kClassApplicationId ||
                 database.query("PRAGMA quick_check(1)").at(0).at(0) != Cell("ok")))
    throw refusalOfClassFile(path_, Text::tr("This is not a class's file, or it is damaged."));
  if (database.integer("PRAGMA user_version") > kFormat)
    throw refusalOfClassFile(path_, Text::tr("This class was run by a newer idemsim."));
  if (isNew) {
    database.execute(
        fmt::format("BEGIN; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    kClassSchema, kClassApplicationId, kFormat));
  }
  // A commit then waits for the system and not for the disk, so a whole room can vote at once.
  database.execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE; COMMIT");
}

ClassFile::Rows ClassFile::read(std::string_view sql, const std::vector<Cell>& parameters) const {
  const std::scoped_lock alone(mutex_);
  return connection_->query(sql, parameters);
}

ClassFile::Rows ClassFile::change(std::string_view sql, const std::vector<Cell>& parameters) {
  const std::scoped_lock alone(mutex_);
  try {
    Rows rows = connection_->query(sql, parameters);
    trouble_ = {};
    return rows;
  } catch (const SqliteError& failure) {
    const Text why = failure.code() == SQLITE_FULL || failure.code() == SQLITE_IOERR
                         ? Text::tr("The disk is full, or cannot be written")
                         : Text::verbatim(failure.what());
    trouble_ = WriteFailed(path_, why).message();
    throw WriteFailed(trouble_);
  }
}

Text ClassFile::trouble() const {
  const std::scoped_lock alone(mutex_);
  return trouble_;
}

std::string ClassFile::setting(ClassSetting which) const {
  const Rows rows = read("SELECT value FROM settings WHERE name = ?", {cellOfSetting(which)});
  return rows.empty() ? "" : std::get<std::string>(rows[0][0]);
}

void ClassFile::setSetting(ClassSetting which, const std::string& value) {
  change("REPLACE INTO settings VALUES (?, ?)", {cellOfSetting(which), value});
}

bool ClassFile::addAttendee(const std::string& name, const std::string& secret) {
  return !change("INSERT OR IGNORE INTO attendees (name, secret) VALUES (?, ?) RETURNING id",
                 {name, secret})
              .empty();
}

std::optional<Attendee> ClassFile::attendeeWith(const std::string& secret) const {
  const Rows rows = read("SELECT id, name FROM attendees WHERE secret = ?", {secret});
  return rows.empty() ? std::nullopt : std::optional(attendeeIn(rows[0]));
}

std::vector<Attendee> ClassFile::attendees() const {
  std::vector<Attendee> all;
  for (const auto& row : read("SELECT id, name FROM attendees ORDER BY id"))
    all.push_back(attendeeIn(row));
  return all;
}

void ClassFile::reveal(const std::string& question, AttendeeId to) {
  if (!isRevealed(question, to))
    change("INSERT OR IGNORE INTO reveals VALUES (?, ?)", {question, wholeCell(to)});
}

bool ClassFile::isRevealed(const std::string& question, AttendeeId to) const {
  return !read("SELECT 1 FROM reveals WHERE question = ? AND attendee IN (0, ?)",
               {question, wholeCell(to)})
              .empty();
}

bool ClassFile::vote(const std::string& question, AttendeeId voter, std::size_t option) {
  return !change(
              "REPLACE INTO votes SELECT ?1, ?2, ?3 WHERE NOT EXISTS "
              "(SELECT 1 FROM reveals WHERE question = ?1 AND attendee IN (0, ?2)) RETURNING 1",
              {question, wholeCell(voter), wholeCell(option)})
              .empty();
}

std::optional<std::size_t> ClassFile::voteOf(const std::string& question, AttendeeId voter) const {
  const Rows rows = read("SELECT option FROM votes WHERE question = ? AND attendee = ?",
                         {question, wholeCell(voter)});
  return rows.empty() ? std::nullopt : std::optional(wholeIn<std::size_t>(rows[0][0]));
}

std::map<std::size_t, std::int64_t> ClassFile::votesByOption(const std::string& question) const {
  std::map<std::size_t, std::int64_t> counts;
  for (const auto& row :
       read("SELECT option, count(*) FROM votes WHERE question = ? GROUP BY option", {question}))
    counts[wholeIn<std::size_t>(row[0])] = std::get<std::int64_t>(row[1]);
  return counts;
}

void ClassFile::showHints(const std::string& exercise, AttendeeId to, std::size_t count) {
  change("INSERT INTO hints VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET shown = max(shown, ?3)",
         {exercise, wholeCell(to), wholeCell(count)});
}

std::size_t ClassFile::hintsShown(const std::string& exercise, AttendeeId to) const {
  const Rows rows = read("SELECT shown FROM hints WHERE exercise = ? AND attendee = ?",
                         {exercise, wholeCell(to)});
  return rows.empty() ? 0 : wholeIn<std::size_t>(rows[0][0]);
}

AnswerId ClassFile::addAnswer(const AnswerEntry& entry, const AnswerBody& body) {
  const Rows rows = change(
      "INSERT INTO answers (attendee, exercise, variant, text, form) VALUES (?, ?, ?, ?, ?) "
      "RETURNING id",
      {wholeCell(entry.author.id), entry.exercise, entry.variant, body.text, body.form});
  return wholeIn<AnswerId>(rows.at(0).at(0));
}

void ClassFile::setJudgement(const AnswerEntry& entry, const std::string& judgement) {
  change("UPDATE answers SET result = ?, first_failed_case = ?, judgement = ? WHERE id = ?",
         {entry.result, entry.firstFailedCase ? wholeCell(*entry.firstFailedCase) : Cell(),
          judgement, wholeCell(entry.id)});
}

std::vector<AnswerEntry> ClassFile::answersWhere(std::string_view condition,
                                                 const Cell& parameter) const {
  std::vector<AnswerEntry> entries;
  for (const auto& row :
       read(fmt::format("SELECT attendee, name, answers.id, exercise, variant, result, "
                        "first_failed_case FROM answers JOIN attendees ON attendees.id = attendee "
                        "WHERE {} ORDER BY answers.id",
                        condition),
            {parameter})) {
    entries.push_back({wholeIn<AnswerId>(row[2]), attendeeIn(row), std::get<std::string>(row[3]),
                       std::get<std::string>(row[4]), std::get<std::string>(row[5])});
    if (row[6] != Cell()) entries.back().firstFailedCase = wholeIn<std::size_t>(row[6]);
  }
  return entries;
}

std::optional<AnswerEntry> ClassFile::answer(AnswerId id) const {
  const std::vector<AnswerEntry> found = answersWhere("answers.id = ?", wholeCell(id));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

AnswerBody ClassFile::bodyOf(AnswerId id) const {
  const std::vector<Cell> row =
      read("SELECT text, form, judgement FROM answers WHERE id = ?", {wholeCell(id)}).at(0);
  return {std::get<std::string>(row[0]), std::get<std::string>(row[1]),
          std::get<std::string>(row[2])};
}

std::vector<AnswerEntry> ClassFile::answersTo(const std::string& exercise) const {
  return answersWhere("exercise = ?", exercise);
}

std::vector<AnswerEntry> ClassFile::answersBy(AttendeeId author) const {
  return answersWhere("attendee = ?", wholeCell(author));
}

std::vector<AnswerEntry> ClassFile::unjudgedAnswers() const {
  return answersWhere("result = ?", std::string());
}

std::optional<std::filesystem::path> archiveClassFile(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::exists(path, error)) return std::nullopt;
  // Opening and closing it folds in the log that a killed program left beside it.
  std::ignore = ClassFile(path);
  if (std::filesystem::exists(pathFromUtf8(utf8Of(path) + "-wal"), error))
    throw WriteFailed(path, Text::tr("The disk is full, or cannot be written"));
  std::filesystem::path archive;
  for (int number = 1; archive.empty() || std::filesystem::exists(archive, error); ++number) {
    archive = path.parent_path() / pathFromUtf8(fmt::format("{}-{}{}", utf8Of(path.stem()), number,
                                                            utf8Of(path.extension())));
  }
  std::filesystem::rename(path, archive, error);
  if (error) throw WriteFailed(archive, error);
  return archive;
}

}  // namespace idemsim
