#ifndef ARCWISE_SEARCH_NODE_TREE_H_
#define ARCWISE_SEARCH_NODE_TREE_H_

#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "conll/sentence.h"
#include "search/pattern.h"

namespace arcwise::search {

inline constexpr int kNoNode = -1;

// A tree of either kind as the nodes that patterns speak of. Those of a dependency tree are its
// words. Those of a phrase-structure tree are any wrapper, the phrases, the tags and the words, in
// the order in which they are written.
class NodeTree {
 public:
  struct Node {
    std::string_view label;  // In a dependency tree, that of its arc.
    int start;               // Its words, as in a Phrase.
    int end;
    int phrase = kWord;
    int parent = kNoNode;
    int first_child = kNoNode;
    int next_sister = kNoNode;
    int previous_sister = kNoNode;
    int place = 0;  // Among its sisters, from 1.
    int children = 0;
  };

  // What `phrase` is for the nodes that are none.
  static constexpr int kWrapper = -1;
  static constexpr int kWord = -2;

  // The sentence is a tree, and stays until the next call.
  void Set(const Sentence& sentence);

  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](int node) const { return nodes_[node]; }

  bool Fits(int node, const Description& description) const;

  // Visits each node that stands in a relation to `from`, until `visit` returns true. Returns
  // whether it did. Adds the nodes that it passes to `work`.
  bool AnyRelated(int from, const Relation& relation, absl::FunctionRef<bool(int)> visit,
                  int64_t& work) const;

 private:
  void AddPhrases();
  void LinkChildren();

  bool Passes(int node, const AttributeTest& test) const;
  bool HasPlace(int child, int place) const;
  bool IsReached(int from, int to, int child, const Relation& relation) const;

  // `visit` takes the node that a step reaches, and the lower end of that step.
  bool AnyStep(int from, const Relation& relation, absl::FunctionRef<bool(int, int)> visit) const;
  bool AnyAtWord(int word, bool starts, absl::FunctionRef<bool(int)> visit) const;

  const Sentence* sentence_ = nullptr;
  std::vector<Node> nodes_;
  std::vector<int> leaves_;  // The lowest node of each word, if there are phrases.
};

}  // namespace arcwise::search

#endif  // ARCWISE_SEARCH_NODE_TREE_H_
