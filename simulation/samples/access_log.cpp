// nginx's combined format, with times added as `rt=0.123`, `request_time=0.123` or `0.123`.

#include <algorithm>

#include "simulation/kernel/problem.h"
#include "simulation/kernel/words.h"
#include "simulation/samples/converted_table.h"

namespace idemsim {
namespace {

// Between the time of day and the request.
constexpr std::string_view kBeforeRequest = "] \"";

bool isAccessLine(std::string_view line) {
  const std::size_t request = line.find(kBeforeRequest);
  return request != std::string_view::npos && line.find(" HTTP/", request) != std::string::npos;
}

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

// Seconds with three decimals. $msec is written so too, but has more digits.
bool isNginxTime(std::string_view field) {
  constexpr std::size_t kLongest = 9;
  return field.size() > 4 && field.size() <= kLongest && field[field.size() - 4] == '.' &&
         std::ranges::count_if(field, isDigit) == std::ssize(field) - 1;
}

// Spaces between quotes do not end it, nor do those in a list of tries: `0.1, 0.2 : 0.3`.
std::string takeField(std::string_view& rest) {
  std::string field;
  bool quoted = false;
  const auto isInList = [&] {
    const bool goesOn = rest.size() > 1 && (isDigit(rest[1]) || rest[1] == '-');
    return rest.starts_with(" : ") || (goesOn && (field.ends_with(',') || field.ends_with(" :")));
  };
  for (; !rest.empty() && (quoted || rest.front() != ' ' || isInList()); rest.remove_prefix(1)) {
    if (rest.front() == '"') {
      quoted = !quoted;
    } else {
      field += rest.front();
    }
  }
  rest = trimmed(rest);
  return field;
}

void setAccessFields(ConvertedTable& table, std::string_view line) {
  const std::size_t start = line.find(kBeforeRequest);
  if (start == std::string_view::npos)
    table.refuse(Text::tr("This line is not in the format of those above it."));
  std::string_view rest = line.substr(start + kBeforeRequest.size() - 1);
  const std::vector<std::string> request = split(takeField(rest), " ?");
  table.set("method", request[0]);
  table.set("uri", request.size() > 1 ? request[1] : "");
  table.set("status", takeField(rest));
  std::string longest;
  while (!rest.empty()) {
    // A referrer or a user agent is in quotes, and may hold anything.
    const bool isText = rest.starts_with('"');
    std::string field = takeField(rest);
    if (field.ends_with(',')) field.pop_back();
    if (isNginxTime(field) && std::pair(field.size(), field) > std::pair(longest.size(), longest))
      longest = field;
    const std::size_t equals = field.find('=');
    if (isText || equals == std::string::npos) continue;
    const std::string name = field.substr(0, equals);
    table.set(name == "rt" ? "request_time" : name, field.substr(equals + 1));
  }
  // Only the log_format says which is $request_time, but it spans all the others.
  if (!longest.empty()) table.set(kLongestUnnamedTime, longest);
}

}  // namespace

std::optional<ConvertedTable> tableOfAccessLog(std::string_view text, const Control& control) {
  const std::vector<std::string_view> opening = openingLines(text);
  // A CSV file may quote such lines, but under a header.
  if (opening.empty() || opening.front().find(kBeforeRequest) == std::string_view::npos ||
      std::ranges::none_of(opening, isAccessLine))
    return std::nullopt;
  constexpr std::size_t kFieldsOfRequest = 3;
  ConvertedTable table;
  table.addLines(text, control, [&](std::string_view line) { setAccessFields(table, line); });
  if (table.columns.size() == kFieldsOfRequest) {
    throw BadInput(
        Text::tr("No field of this access log is named as a time. Add "
                 "rt=$request_time to nginx's log_format."));
  }
  return table;
}

}  // namespace idemsim
