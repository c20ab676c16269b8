#ifndef ARCWISE_DEPENDENCY_PHRASES_REDUCTION_H_
#define ARCWISE_DEPENDENCY_PHRASES_REDUCTION_H_

#include <span>
#include <vector>

#include "conll/sentence.h"
#include "dependency/phrases/head_table.h"

namespace arcwise {

// Phrases as dependencies (Fernández-González & Martins 2015). Each phrase has a head child, and
// the head word of every other child depends on the head word of that one. An arc's label says the
// rest:
//
//   S VP(2)NP
//
// The two meet in an S, whose head child is a VP with no other child. That S is the second phrase
// with several children above the head word. The dependent's last such phrase, or else the word
// itself, is the only child of an NP. Either list of categories may be long, and the last empty.
// The label of the root has only that one, as in "()S".

// Sets the head and deprel of each word from the sentence's phrases. Nothing but function tags and
// indices is lost.
void ReduceToArcs(const HeadTable& heads, Sentence& sentence);

// Leaves rare labels blank, so that parsers learn only the heads of their arcs.
void DropRareLabels(std::span<Sentence> sentences);

// The way back, with a workspace for one thread. Any tree with any labels gives phrases that nest.
class PhraseBuilder {
 public:
  // The labels of the phrases lie in those of the words.
  std::vector<Phrase> Build(const Sentence& sentence);

 private:
  struct Node {
    // The words of its subtree, counted as in Phrase.
    int start;
    int end;

    // Its nearest dependent on each side, and the next one out of its own head. 0 means none.
    int left = 0;
    int right = 0;
    int outer = 0;

    // The three parts of its label.
    std::string_view join = {};
    int order = 0;
    std::string_view top = {};
  };

  bool FindSubtrees();
  void AddPhrasesOf(int head);
  void AddChain(std::string_view categories, int start, int end);

  std::vector<int> heads_;
  std::vector<Node> nodes_;
  std::vector<Phrase> inside_out_;
  std::vector<int> places_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_PHRASES_REDUCTION_H_
