#include "arcwise/sentence.h"
#include "base/error.h"
#include "brackets/reader.h"
#include "conll/comments.h"
#include "conll/misc.h"
#include "conll/reader.h"
#include "conll/tokens.h"
#include "conll/tree.h"
#include "conll/writer.h"
#include "library/parts.h"
#include "report/arcs/drawing.h"

namespace arcwise::v1 {

std::span<Word> Sentence::Parts::Words() const {
  absl::call_once(has_words_, [&] {
    words_.reserve(sentence.words.size());
    for (const arcwise::Word& word : sentence.words) {
      words_.push_back({static_cast<int>(words_.size()) + 1, word.form, word.lemma, word.upos,
                        word.xpos, word.feats, word.head, word.deprel, word.misc, std::nullopt,
                        ConfidenceOf(word)});
    }
  });
  return words_;
}

std::span<const Word> Sentence::words() const { return parts_->Words(); }

size_t Sentence::size() const { return parts_->sentence.words.size(); }

std::string Sentence::Text() const {
  const std::string_view comment = CommentOf(parts_->sentence, "text");
  if (!comment.empty()) return std::string(comment);
  std::vector<std::string_view> forms;
  for (const SurfaceToken& token : TokensOf(parts_->sentence)) forms.push_back(token.cells->form);
  return Join(forms, " ");
}

std::string Sentence::ToConllu() const {
  std::string text;
  const Layout& own = parts_->sentence.block->layout;
  WriteSentences(std::span(&parts_->sentence, 1), text,
                 own.Has(Column::kOther) ? own : Layout::Conllu());
  return text;
}

std::string Sentence::ToSvg() const {
  return parts_->sentence.has_phrases ? tree().ToSvg() : DrawSvg(parts_->sentence);
}

// A line with four numbers for each word, if they have offsets, one with any brackets, and then the
// CoNLL-U.
std::string Sentence::ToBytes() const {
  std::string bytes;
  for (const Word& word : words()) {
    if (!word.offsets) continue;
    for (const Range& range : {word.offsets->bytes, word.offsets->characters}) {
      absl::StrAppend(&bytes, range.start, " ", range.end, " ");
    }
  }
  return Concat(bytes, "\n", parts_->sentence.has_phrases ? tree().ToBrackets() : "", "\n",
                ToConllu());
}

Sentence Sentence::FromBytes(std::string_view bytes) {
  const auto require = [](bool condition) {
    if (!condition) Fail("found other bytes than those of a sentence; take them from ToBytes()");
  };
  std::string_view numbers = TakeUntil(bytes, '\n');
  const std::string_view brackets = TakeUntil(bytes, '\n');
  const auto next = [&] {
    const std::optional<size_t> number = ToNumber<size_t>(TakeUntil(numbers, ' '));
    require(number.has_value());
    return *number;
  };
  std::vector<arcwise::Sentence> sentences = ReadConllu(std::string(bytes), "<sentence>");
  require(sentences.size() == 1 && !sentences[0].words.empty());
  if (brackets.empty()) CheckTree(sentences[0]);
  for (const arcwise::Sentence& tree :
       ReadBrackets(std::make_shared<const Block>(Concat(brackets, "\n"), "<sentence>"))) {
    require(tree.length() == sentences[0].length() && !sentences[0].has_phrases);
    sentences[0].has_phrases = true;
    const std::string_view kept = sentences[0].Keep(tree.block->text);
    const auto copy_of = [&](std::string_view label) {
      return kept.substr(label.data() - tree.block->text.data(), label.size());
    };
    if (tree.wrapper) sentences[0].wrapper = copy_of(*tree.wrapper);
    for (const auto& [label, start, end] : tree.phrases)
      sentences[0].phrases.emplace_back(copy_of(label), start, end);
  }
  const auto parts = std::make_shared<Parts>(std::move(sentences[0]), std::nullopt);
  if (!numbers.empty()) {
    for (Word& word : parts->Words()) word.offsets = Offsets{{next(), next()}, {next(), next()}};
  }
  return Sentence(parts);
}

}  // namespace arcwise::v1
