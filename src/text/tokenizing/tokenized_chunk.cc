#include "text/tokenizing/tokenized_chunk.h"

#include <algorithm>
#include <format>

#include "base/error.h"
#include "base/printable.h"
#include "base/unicode.h"
#include "conll/documents.h"
#include "io/text_input.h"
#include "simd/scan.h"

namespace arcwise {
namespace {

void AppendEscapedSpaces(std::string_view spaces, std::string& text) {
  constexpr std::string_view kNamed = " \t\r\n";
  constexpr std::string_view kNames = "strn";
  for (size_t offset = 0; offset < spaces.size();) {
    const size_t named = kNamed.find(spaces[offset]);
    const int32_t character = ReadCharacter(spaces, offset);
    if (named == std::string_view::npos) {
      std::format_to(std::back_inserter(text), "\\u{:04X}", character);
    } else {
      text += {'\\', kNames[named]};
    }
  }
}

// Writes sentences of one text as CoNLL-U, in order.
class ConlluWriter {
 public:
  ConlluWriter(const Chunk& chunk, const TextOptions& options, std::string& text)
      : options_(options),
        text_(text),
        written_(chunk.text.data()),
        character_(chunk.first_character) {}

  // The sentence owns all the text from the end of the one before it up to `end`.
  void Write(int64_t id, std::span<const Token> tokens, const char* end, bool ends_passage) {
    absl::StrAppend(&text_, "# sent_id = ", id, "\n# text = ");
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (i > 0 && !tokens[i - 1].GapBefore(tokens[i]).empty()) text_ += ' ';
      text_ += tokens[i].text;
    }
    text_ += '\n';
    int word = 1;
    for (size_t i = 0; i < tokens.size(); ++i) {
      may_end_document_ = options_.has_documents && ends_passage && i + 1 == tokens.size();
      WriteToken(word, tokens[i], i + 1 < tokens.size() ? tokens[i + 1].text.data() : end);
      word += tokens[i].CountWords();
    }
    text_ += '\n';
  }

  void StartDocument() { character_ = 0; }

  // Passes over the text up to `end`.
  void Skip(const char* end) { character_ += CountCharacters({std::exchange(written_, end), end}); }

 private:
  // The columns from LEMMA to DEPS.
  static constexpr const char* kBlanks = "\t_\t_\t_\t_\t_\t_\t_\t";

  void WriteToken(int word, const Token& token, const char* end) {
    const int count = token.CountWords();
    absl::StrAppend(&text_, word);
    if (count > 1) absl::StrAppend(&text_, "-", word + count - 1);
    absl::StrAppend(&text_, "\t", ToAbsl(token.text), kBlanks);
    WriteMisc({written_, token.text.data()}, token.text, {token.end(), end});
    written_ = end;
    if (count == 1) return;
    for (const std::string& form : WordsOf(token)) {
      absl::StrAppend(&text_, word++, "\t", form, kBlanks, "_\n");
    }
  }

  void WriteMisc(std::string_view before, std::string_view token, std::string_view after) {
    const size_t start = text_.size();
    const auto add = [&](std::string_view name) -> std::string& {
      return text_.append(text_.size() > start ? "|" : "").append(name);
    };
    // CoNLL-U forbids SpaceAfter=No before a new document. An empty SpacesAfter says the same.
    if (after.empty() && !may_end_document_) {
      add("SpaceAfter=No");
    } else if (after != " ") {
      AppendEscapedSpaces(after, add("SpacesAfter="));
    }
    if (!before.empty()) AppendEscapedSpaces(before, add("SpacesBefore="));
    if (options_.offsets) {
      const size_t first = character_ + CountCharacters(before);
      const size_t end = first + CountCharacters(token);
      absl::StrAppend(&add("TokenRange="), first, ":", end);
      character_ = end + CountCharacters(after);
    }
    text_ += text_.size() > start ? "\n" : "_\n";
  }

  const TextOptions& options_;
  bool may_end_document_ = false;
  std::string& text_;
  const char* written_;
  size_t character_;
};

}  // namespace

TokenizedChunk::TokenizedChunk(Chunk chunk, const TextOptions& options, Tokenizer::Worker& worker,
                               Skipped* skipped)
    : chunk_(std::move(chunk)), options_(options) {
  size_t start = 0;
  int64_t line = chunk_.first_line;
  for (const Chunk::Passage& passage : chunk_.passages) {
    const std::string_view text = std::string_view(chunk_.text).substr(start, passage.end - start);
    try {
      CheckUtf8(text, chunk_.file, line);
      worker.Tokenize(text, options.mode, list_);
    } catch (const Error& error) {
      if (skipped == nullptr) throw;
      skipped->emplace_back(error.what());
    }
    start = passage.end;
    line += static_cast<int64_t>(CountLineFeeds(text));
  }
  sentences_ = std::ranges::count_if(list_.tokens, &Token::ends_sentence);
}

std::shared_ptr<const Block> TokenizedChunk::ToBlock(int64_t first_id) const {
  std::string text;
  text.reserve(10 * chunk_.text.size());
  bool names_file = options_.names_files && chunk_.first_character == 0;
  ConlluWriter writer(chunk_, options_, text);
  std::optional<std::string_view> document;  // Until a sentence has announced it.
  auto token = list_.tokens.begin();
  for (const Chunk::Passage& passage : chunk_.passages) {
    const char* passage_end = chunk_.text.data() + passage.end;
    const auto is_within = [&] {
      return token != list_.tokens.end() && token->text.data() < passage_end;
    };
    if (passage.document) {
      document = passage.document;
      writer.StartDocument();
    }
    if (!is_within()) {
      writer.Skip(passage_end);
      continue;
    }
    const bool starts_paragraph = passage.starts_paragraph || document;
    if (document) text += NewDocumentLine(*std::exchange(document, std::nullopt));
    if (std::exchange(names_file, false))
      text += Concat("# source = ", Printable(chunk_.file), "\n");
    if (starts_paragraph) text += "# newpar\n";
    while (is_within()) {
      const auto first = token;
      while (!token++->ends_sentence) {
      }
      writer.Write(first_id++, {first, token}, is_within() ? token->text.data() : passage_end,
                   !is_within());
    }
  }
  return std::make_shared<const Block>(Block{std::move(text), chunk_.file, chunk_.first_line});
}

}  // namespace arcwise
