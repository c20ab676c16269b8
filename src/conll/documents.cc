#include "conll/documents.h"

#include <algorithm>
#include "base/printable.h"
#include "base/strings.h"
#include "conll/comments.h"
#include "io/text_input.h"

namespace arcwise {

constexpr std::string_view kNewDocument = "# newdoc";

std::optional<std::string_view> DocumentStartedBy(std::string_view line) {
  if (!line.starts_with(kNewDocument)) return std::nullopt;
  const auto [key, value] = CommentIn({OtherLine::Kind::kComment, 0, line, {}});
  if (key == "newdoc id" || key == "newdoc_id" || key == "newdoc") return value;
  return line.find_first_not_of(" \t", kNewDocument.size()) == line.npos ? std::optional("")
                                                                         : std::nullopt;
}

bool StartsDocument(const Sentence& sentence) {
  return std::ranges::any_of(sentence.other_lines, [](const OtherLine& line) {
    return DocumentStartedBy(line.text).has_value();
  });
}

std::optional<std::string_view> LastDocumentIn(std::string_view text) {
  text = WithoutByteOrderMark(text);
  std::optional<std::string_view> last;
  for (size_t at = 0; (at = text.find(kNewDocument, at)) != text.npos; ++at) {
    if (at > 0 && text[at - 1] != '\n') continue;
    if (const auto id = DocumentStartedBy(text.substr(at, text.find('\n', at) - at))) last = id;
  }
  return last;
}

std::string NewDocumentLine(std::string_view id) {
  return Concat(kNewDocument, " id = ", Printable(id), "\n");
}

std::vector<std::string_view> DocumentsOf(std::span<const Sentence> sentences,
                                          std::string_view first, std::string_view otherwise) {
  std::vector<std::string_view> documents;
  documents.reserve(sentences.size());
  for (const Sentence& sentence : sentences) {
    for (const OtherLine& line : sentence.other_lines)
      first = DocumentStartedBy(line.text).value_or(first);
    documents.push_back(first.empty() ? otherwise : first);
  }
  return documents;
}

}  // namespace arcwise
