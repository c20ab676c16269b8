#ifndef ARCWISE_SEQ2SEQ_SYMBOLS_H_
#define ARCWISE_SEQ2SEQ_SYMBOLS_H_

#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"
#include "model/vocabulary.h"
#include "seq2seq/settings.h"

namespace arcwise::nn {

// What the decoder writes: brackets, tags, and an end, which is also what it is fed first.
class Symbols {
 public:
  enum class Kind : char { kEnd = 'e', kOpen = '(', kClose = ')', kTag = 't' };
  static constexpr int kEnd = 0;

  // Has the symbols of `model`, or else the end alone.
  Symbols(const Linearization& style, const Archive* model);
  void Save(ArchiveWriter& writer) const;

  void Learn(const Sentence& tree);

  // The sequence of a tree, with its end. A symbol that is not known is negative.
  std::vector<int> Of(const Sentence& tree) const;

  int size() const { return names_.size(); }
  Kind kind(int symbol) const { return static_cast<Kind>(names_[symbol][0]); }
  std::string_view label(int symbol) const { return std::string_view(names_[symbol]).substr(1); }
  const Linearization& style() const { return style_; }
  bool has_phrases() const { return has_phrases_; }

  // As in "(NP", "XX" and ")NP".
  std::string Text(int symbol) const;

 private:
  std::vector<std::string> NamesOf(const Sentence& tree) const;

  Linearization style_;
  Vocabulary names_;  // A kind and a label.
  bool has_phrases_ = false;
};

// Follows a sequence of symbols, and makes a tree of it.
class SequenceTree {
 public:
  SequenceTree(const Symbols& symbols, int length) : symbols_(&symbols), length_(length) {}

  // Whether the sequence can go on so, and still end in a tree over exactly the words.
  bool Allows(int symbol) const { return Fits(symbol, true); }

  // Any sequence is mended into a tree: a symbol that does not fit is passed over, a closing
  // bracket closes whatever is open, and the words that are left over join the outermost phrase.
  void Add(int symbol);
  std::vector<Phrase> Phrases() const;

  // Whether it has ended, and needed no mending.
  bool is_well_formed() const {
    return is_well_formed_ && !sequence_.empty() && sequence_.back() == Symbols::kEnd;
  }

  std::span<const int> sequence() const { return sequence_; }
  std::span<const std::string_view> tags() const { return tags_; }  // Of the first words.

 private:
  bool Fits(int symbol, bool checks_label) const;
  int words() const { return static_cast<int>(tags_.size()); }

  const Symbols* symbols_;
  int length_;
  std::vector<int> sequence_;
  std::vector<Phrase> phrases_;
  std::vector<int> open_;
  std::vector<std::string_view> tags_;
  bool is_in_tag_ = false;
  bool is_well_formed_ = true;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_SYMBOLS_H_
