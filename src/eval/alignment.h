#ifndef ARCWISE_EVAL_ALIGNMENT_H_
#define ARCWISE_EVAL_ALIGNMENT_H_

#include <string>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// Some sentences of one file, laid along their text without its spaces. Two files that hold the
// same text can so be compared however they divide it.
struct Stretch {
  static constexpr int kRoot = -1;
  static constexpr int kUnaligned = -2;

  struct Span {
    size_t start;
    size_t end;

    bool operator==(const Span&) const = default;
  };

  struct Placed {
    const Word* word;
    Span span;  // Of its token.
    bool is_multiword;
    int first;                 // The index of its sentence's first word.
    int partner = kUnaligned;  // The index of the same word in the other file.

    // The index of a word of the same sentence, given its ID.
    int IndexOf(int id) const { return id == 0 ? kRoot : first + id - 1; }
  };

  void Add(Sentence sentence);
  void Clear();

  // Lays the last sentence again, with each word as a token.
  void IgnoreLastTokens();

  std::vector<Sentence> sentences;
  std::string text;
  std::vector<Span> sentence_spans;
  std::vector<Span> token_spans;
  std::vector<Placed> words;
};

// Pairs the words of two stretches of the same text as the CoNLL 2018 shared task does: by their
// spans or, wherever multiword tokens overlap, by the longest common subsequence of their forms.
void Align(Stretch& gold_stretch, Stretch& system_stretch);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_ALIGNMENT_H_
