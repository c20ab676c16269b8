#ifndef ARCWISE_SENTENCE_H_
#define ARCWISE_SENTENCE_H_

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arcwise/export.h"

namespace arcwise::v1 {

// A part of a text, counted from 0, without `end`.
struct Range {
  size_t start = 0;
  size_t end = 0;

  bool operator==(const Range&) const = default;
};

// Where a word stands in the text that was parsed. The words of a token such as "don't" each have
// their own part of it. If they do not spell their token, as in French "du", each has all of it.
struct Offsets {
  Range bytes;
  Range characters;  // In code points.

  bool operator==(const Offsets&) const = default;
};

// A row of CoNLL-U. A blank cell is "_". The text lasts as long as any copy of the sentence.
struct Word {
  int id = 0;  // From 1.
  std::string_view form;
  std::string_view lemma;
  std::string_view upos;
  std::string_view xpos;
  std::string_view feats;
  int head = 0;  // The id of the head, 0 for the root, or -1 if the tree is of phrases.
  std::string_view deprel;
  std::string_view misc;
  std::optional<Offsets> offsets;  // Only if the input was plain text.

  // The probability that head and deprel are both right, if MISC has it.
  std::optional<double> confidence;

  bool operator==(const Word&) const = default;
};

// A noun with its determiners and close modifiers, or an NP that holds no other.
struct NounPhrase {
  Range span;    // The indexes of its words.
  int head = 0;  // The id of the noun, or in an NP of its last word.
};

// Those of some words that have the tags and labels of Universal Dependencies, in order. None
// overlaps another. Only upos, head and deprel are read, and there may be several roots.
ARCWISE_EXPORT std::vector<NounPhrase> FindNounPhrases(std::span<const Word> words);

class Tree;

// A parsed sentence of at least one word. It is immutable, copies share everything, and it keeps
// its model alive.
class ARCWISE_EXPORT Sentence {
 public:
  std::span<const Word> words() const;

  // The word at index 0 has id 1.
  const Word& operator[](size_t index) const { return words()[index]; }
  size_t size() const;
  auto begin() const { return words().begin(); }
  auto end() const { return words().end(); }

  // Its "# text" comment, or else its tokens with spaces between them.
  std::string Text() const;

  // Some of its words as they were written, from the indexes of a span.
  std::string Text(Range span) const;

  // These take one of its words, and fail as bad usage if the tree is of phrases.
  const Word* Parent(const Word& word) const;  // Null for the root.
  std::vector<Word> Children(const Word& word) const;
  std::vector<Word> Ancestors(const Word& word) const;  // The nearest first.
  std::vector<Word> Subtree(const Word& word) const;    // The word and all below it, in order.
  std::string PhraseText(const Word& word) const;       // Those as they were written.

  std::vector<NounPhrase> NounPhrases() const;

  // With the comments, the multiword tokens and the blank line at the end.
  std::string ToConllu() const;

  // Its outermost bracket. Fails as bad usage unless the model gives phrases.
  Tree tree() const;

  // The tree, as `arcwise draw` shows it.
  std::string ToSvg() const;

  // For sending a sentence, with its offsets, to a process that has the same version of Arcwise.
  std::string ToBytes() const;
  static Sentence FromBytes(std::string_view bytes);

  // For the library's own use.
  struct Parts;
  explicit Sentence(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}
  const Parts& parts() const { return *parts_; }

 private:
  std::shared_ptr<const Parts> parts_;
};

// A node of a phrase-structure tree: a phrase, or one word with its tag. It keeps its sentence
// alive.
class ARCWISE_EXPORT Tree {
 public:
  // Reads one tree in Penn brackets, as from a treebank: what has no words is dropped, and a word
  // that has no bracket of its own gets the tag "_".
  static Tree FromBrackets(std::string_view text);

  // The category of a phrase, or the tag of a word. That of the outermost bracket is as in the
  // training data: "ROOT", "TOP" or empty.
  std::string_view label() const;

  // The indexes of its words in the sentence.
  Range span() const { return span_; }
  std::span<const Word> words() const {
    return sentence_.words().subspan(span_.start, span_.end - span_.start);
  }

  bool is_word() const { return node_ == kWord; }
  std::vector<Tree> children() const;

  // On one line, as in "(NP (DT the) (NN gate))".
  std::string ToBrackets() const;
  std::string ToSvg() const;

 private:
  friend class Pattern;
  friend class Sentence;
  static constexpr int kOutermost = -1;
  static constexpr int kWord = -2;

  Tree(Sentence sentence, int node, Range span)
      : sentence_(std::move(sentence)), node_(node), span_(span) {}

  Sentence sentence_;
  int node_;  // Otherwise the index of a phrase.
  Range span_;
};

}  // namespace arcwise::v1

#endif  // ARCWISE_SENTENCE_H_
