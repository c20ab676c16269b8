#ifndef ARCWISE_BRACKETS_PHRASES_H_
#define ARCWISE_BRACKETS_PHRASES_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// A label without its function tags and indices: "NP-SBJ=2" gives "NP".
inline std::string_view CategoryOf(std::string_view label) {
  return label.substr(0, label.find_first_of("-=", 1));
}

// A tag without an index: "N-D-1" gives "N-D".
std::string_view WithoutIndex(std::string_view tag);

// Gives a word a treebank's tag, as its XPOS. Its UPOS is the part before any hyphen.
void SetTag(std::string_view tag, Word& word);

// Walks over a tree of `length` words as it is written. `open` and `close` take the index of a
// phrase, and `word` that of a word.
template <typename Open, typename Leaf, typename Close>
void WalkTree(std::span<const Phrase> phrases, int length, Open open, Leaf word, Close close) {
  std::vector<int> enclosing;
  enclosing.reserve(32);
  int next = 0;
  for (int i = 0; i < length; ++i) {
    for (; next < std::ssize(phrases) && phrases[next].start == i; ++next) {
      open(next);
      enclosing.push_back(next);
    }
    word(i);
    for (; !enclosing.empty() && phrases[enclosing.back()].end == i + 1; enclosing.pop_back())
      close(enclosing.back());
  }
}

// The label of a phrase that stands for the wrapper, where that holds several trees.
inline constexpr std::string_view kRootLabel = "ROOT";

// A copy of the phrases with their categories alone, under one that spans the sentence if it has
// several words.
std::vector<Phrase> RootedPhrases(const Sentence& sentence);

// Gives a sentence predicted phrases, without any that stands for the wrapper.
void SetPhrases(std::vector<Phrase> phrases, std::string_view wrapper, Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_BRACKETS_PHRASES_H_
