#ifndef ARCWISE_CONLL_SENTENCE_H_
#define ARCWISE_CONLL_SENTENCE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcwise {

struct Block;

// What a column holds when it says nothing.
inline constexpr std::string_view kBlank = "_";

inline constexpr int kNoHead = -1;

// The most words in a sentence.
inline constexpr int kLongestSentence = 20000;

// Whether two cells lie in one text, with only a tab between them.
inline bool AreNeighbours(std::string_view left, std::string_view right) {
  const char* end = left.data() + left.size();
  return right.data() == end + 1 && *end == '\t';
}

// A syntactic word. Its text lies in the sentence or, once predicted, in the model.
struct Word {
  std::string_view form = kBlank;
  std::string_view lemma = kBlank;
  std::string_view upos = kBlank;
  std::string_view xpos = kBlank;
  std::string_view feats = kBlank;
  std::string_view deprel = kBlank;
  std::string_view deps = kBlank;
  std::string_view misc = kBlank;
  int head = kNoHead;  // 0 is the root and 1 the first word. kNoHead unless HEAD is a number.

  // Each tag stands in for the other where that is blank.
  std::string_view coarse_tag() const { return upos == kBlank ? xpos : upos; }
  std::string_view fine_tag() const { return xpos == kBlank ? upos : xpos; }
};

// A line that is not a word, kept so that it can be written back.
struct OtherLine {
  enum class Kind { kComment, kMultiwordToken, kEmptyNode, kInvalid };

  Kind kind;
  int words_before;
  std::string_view text;
  Word cells;  // Of a multiword token or an empty node, with `text` as its ID.
};

// A bracket around the words from the index `start` up to, but not including, `end`.
struct Phrase {
  std::string_view label;
  int start;
  int end;

  int length() const { return end - start; }
  bool operator==(const Phrase&) const = default;
};

// A sentence as it stood in a file. Copies share the text. It has no words if it is only comments,
// or was invalid and skipped.
struct Sentence {
  std::vector<Word> words;
  std::vector<OtherLine> other_lines;
  std::vector<std::string_view> other_cells;  // Of columns that CoNLL-U lacks, row by row.
  std::shared_ptr<const Block> block;
  int64_t line = 0;
  bool is_canonical = false;  // Whether its text is known to be.

  // A phrase-structure tree, in the order in which its brackets open. The outermost bracket of a
  // treebank, such as ROOT or one without a label, is no phrase but its wrapper.
  bool has_phrases = false;
  std::vector<Phrase> phrases;
  std::optional<std::string_view> wrapper;

  // Text that is not in the block, such as predicted lemmas.
  struct AddedText {
    std::string text;
    std::shared_ptr<const AddedText> earlier;
  };
  std::shared_ptr<const AddedText> added;

  // A view of `text` that lasts as long as the sentence or any later copy of it.
  std::string_view Keep(std::string text) {
    added = std::make_shared<const AddedText>(std::move(text), std::move(added));
    return added->text;
  }

  int length() const { return static_cast<int>(words.size()); }

  // "file:line" of the sentence's first line, or of the word at an index, for messages.
  std::string Place() const;
  std::string Place(int index) const;
};

}  // namespace arcwise

#endif  // ARCWISE_CONLL_SENTENCE_H_
