#include "conll/json_writer.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "conll/comments.h"
#include "conll/misc.h"
#include "conll/tokens.h"

// Building a JSON value for each word would take longer than parsing it, so the members are written
// in place and the library only escapes the few strings that need it.

namespace arcwise {
namespace {

// Appends a member and a comma. `name` has its quotes and its colon.
void Put(std::string_view name, std::optional<std::string_view> value, std::string& text) {
  const auto needs_escape = [](unsigned char byte) {
    return byte < ' ' || byte == '"' || byte == '\\';
  };
  text += name;
  if (!value) {
    text += "null,";
  } else if (std::any_of(value->begin(), value->end(), needs_escape)) {
    text.append(nlohmann::json(*value).dump()).push_back(',');
  } else {
    text.append(1, '"').append(*value).append("\",");
  }
}

void PutComment(std::string_view name, std::string_view value, std::string& text) {
  Put(name, value.empty() ? std::nullopt : std::optional(value), text);
}

void PutCell(std::string_view name, std::string_view cell, std::string& text) {
  Put(name, cell == kBlank ? std::nullopt : std::optional(cell), text);
}

// Appends nothing unless `value` is a number.
template <typename Number>
void PutNumber(std::string_view name, std::string_view value, std::string& text) {
  if (value.empty()) return;
  const std::optional<Number> number = ToNumber<Number>(value);
  if (number && std::isfinite(*number))
    text.append(name).append(nlohmann::json(*number).dump()).push_back(',');
}

// From the start of one TokenRange to the end of another.
void PutOffsets(std::string_view first, std::string_view last, std::string& text) {
  const std::optional<int64_t> start = ToNumber<int64_t>(TakeUntil(first, ':'));
  TakeUntil(last, ':');
  const std::optional<int64_t> end = ToNumber<int64_t>(last);
  if (start && end) absl::StrAppend(&text, R"("start":)", *start, R"(,"end":)", *end, ",");
}

// Ends an object or an array, and appends a comma.
void Close(char bracket, std::string& text) {
  if (text.ends_with(',')) text.pop_back();
  text += {bracket, ','};
}

void PutWord(int id, const Word& word, const Word& token, std::string& text) {
  absl::StrAppend(&text, R"({"id":)", id, ",");
  Put(R"("form":)", word.form, text);
  PutCell(R"("lemma":)", word.lemma, text);
  PutCell(R"("upos":)", word.upos, text);
  PutCell(R"("xpos":)", word.xpos, text);
  PutCell(R"("feats":)", word.feats, text);
  absl::StrAppend(&text, R"("head":)", word.head == kNoHead ? "null" : Concat(word.head), ",");
  PutCell(R"("deprel":)", word.deprel, text);
  PutCell(R"("misc":)", word.misc, text);
  const std::string_view range = MiscValue(token, "TokenRange=");
  PutOffsets(range, range, text);
  PutNumber<double>(R"("confidence":)", MiscValue(word, kConfidenceItem), text);
  Close('}', text);
}

void PutPhrases(const Sentence& sentence, std::span<const SurfaceToken> tokens, std::string& text) {
  std::vector<std::string_view> ranges;
  for (const SurfaceToken& token : tokens)
    ranges.insert(ranges.end(), token.words.size(), MiscValue(*token.cells, "TokenRange="));
  text += R"("phrases":[)";
  for (const auto& [label, start, end] : sentence.phrases) {
    text += '{';
    Put(R"("label":)", label, text);
    absl::StrAppend(&text, R"("first":)", start + 1, R"(,"last":)", end, ",");
    PutOffsets(ranges[start], ranges[end - 1], text);
    Close('}', text);
  }
  Close(']', text);
}

void PutSentence(const Sentence& sentence, std::string_view document, std::string& text) {
  const std::vector<SurfaceToken> tokens = TokensOf(sentence);
  const auto id_of = [&](const Word& word) {
    return static_cast<int>(&word - sentence.words.data()) + 1;
  };
  text += '{';
  if (!document.empty()) Put(R"("doc":)", document, text);
  PutComment(R"("sent_id":)", CommentOf(sentence, "sent_id"), text);
  PutComment(R"("text":)", CommentOf(sentence, "text"), text);
  PutNumber<int>(R"("rank":)", CommentOf(sentence, kRankComment), text);
  PutNumber<double>(R"("score":)", CommentOf(sentence, kScoreComment), text);
  text += R"("words":[)";
  for (const SurfaceToken& token : tokens) {
    for (const Word& word : token.words) PutWord(id_of(word), word, *token.cells, text);
  }
  Close(']', text);
  if (sentence.has_phrases) PutPhrases(sentence, tokens, text);
  text += R"("multiword_tokens":[)";
  for (const SurfaceToken& token : tokens) {
    if (!token.is_multiword()) continue;
    absl::StrAppend(&text, R"({"first":)", id_of(token.words.front()), R"(,"last":)",
                    id_of(token.words.back()), ",");
    Put(R"("form":)", token.cells->form, text);
    PutCell(R"("misc":)", token.cells->misc, text);
    Close('}', text);
  }
  Close(']', text);
  Close('}', text);
  text.back() = '\n';
}

}  // namespace

void WriteJsonLines(std::span<const Sentence> sentences, std::string& text,
                    std::span<const std::string_view> documents) {
  for (const Sentence& sentence : sentences) {
    if (!sentence.words.empty()) {
      PutSentence(sentence, documents.empty() ? "" : documents[&sentence - sentences.data()], text);
    } else if (sentence.has_phrases) {
      text += "{\"words\":[],\"phrases\":[]}\n";
    } else if (!sentence.other_lines.empty() &&
               sentence.other_lines[0].kind == OtherLine::Kind::kInvalid) {
      const nlohmann::json invalid = {{"invalid", sentence.other_lines[0].text}};
      text += invalid.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
    }
  }
}

}  // namespace arcwise
