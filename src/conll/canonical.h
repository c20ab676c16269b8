#ifndef ARCWISE_CONLL_CANONICAL_H_
#define ARCWISE_CONLL_CANONICAL_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// The character that a bracketed treebank means by a word such as -LRB- or ``, or else the word.
std::string_view Unescaped(std::string_view form);

// Lets models read alike what means the same. It makes forms canonical, as base/unicode.h has that,
// and puts lemmas into NFC and the pairs of FEATS into the order of UD. Each thread needs its own.
class Canonicalizer {
 public:
  // Nearly always there is nothing to change. It also unescapes the words of a tree in brackets.
  void Apply(Sentence& sentence, bool with_feats = true);
  void Unescape(Sentence& sentence);

  // `text` lasts until Undo().
  void Substitute(std::string_view& cell, std::string_view text) {
    changes_.emplace_back(&cell, std::exchange(cell, text));
  }

  // Gives every cell that was changed its own bytes again. No sentence may have moved its words.
  void Undo();

 private:
  void Replace(std::string_view& cell, std::string text);
  void SortFeats(std::string_view& cell);

  std::vector<std::pair<std::string_view*, std::string_view>> changes_;
  std::vector<std::string> texts_;                // For the latest changes.
  std::array<uint64_t, 1024> sorted_feats_ = {};  // Hashes of recent ones, by their last bits.
};

}  // namespace arcwise

#endif  // ARCWISE_CONLL_CANONICAL_H_
