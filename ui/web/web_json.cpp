#include "ui/web/web_json.h"

#include "ui/handout/lesson_words.h"
#include "ui/handout/markdown.h"

namespace idemsim {
namespace {

// Qt puts the text's length before zlib's bytes, as a hint.
constexpr std::size_t kLengthBytes = 4;

}  // namespace

std::string jsonText(const WebJson& document) {
  return document.dump(-1, ' ', false, WebJson::error_handler_t::replace);
}

std::string deflated(const std::string& text) {
  return qCompress(QByteArray::fromStdString(text)).toStdString().substr(kLengthBytes);
}

std::string inflated(const std::string& bytes) {
  return qUncompress(QByteArray::fromStdString(std::string(kLengthBytes, '\0') + bytes))
      .toStdString();
}

std::string codeOf(Language language) { return language == Language::chinese ? "zh" : "en"; }

WebJson proseJson(const Wording& wording) {
  WebJson blocks = WebJson::array();
  for (const MarkdownBlock& block : markdownBlocks(prose(wording))) {
    WebJson runs = WebJson::array();
    for (const MarkdownBlock::Run& run : block.runs) {
      if (!run.text.isEmpty())
        runs.push_back({{"text", run.text},
                        {"code", run.isCode},
                        {"bold", run.isBold},
                        {"italic", run.isItalic}});
    }
    blocks.push_back({{"isListing", block.isListing}, {"runs", runs}});
  }
  return blocks;
}

WebJson codeJson(const CodeChange& code) {
  static const EnumArray<ChangedLine::Kind::gap, std::string> kKinds{
      {"kept", "removed", "added", "gap"}};
  WebJson lines = WebJson::array();
  for (const ChangedLine& line : code)
    lines.push_back({{"kind", kKinds[line.kind]}, {"text", line.text}});
  return lines;
}

}  // namespace idemsim
