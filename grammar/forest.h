#ifndef ARCWISE_GRAMMAR_FOREST_H_
#define ARCWISE_GRAMMAR_FOREST_H_

#include <functional>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace arcwise::cfg {

inline constexpr int kNone = -1;

// All the parses of a sentence, with each part that they share held once. A node is a symbol over
// some words, or the first few symbols of a rule. Each of its edges is one way to make it:
//
//   a symbol            from `left`, which is the whole right side of `rule`
//   the start of a rule from `left`, which is one symbol shorter, and the symbol `right`
//
// `left` is kNone where it would have no symbols. A word has no edges.
struct Forest {
  struct Parts {
    int left = kNone;
    int right = kNone;
    int rule = kNone;

    bool operator==(const Parts&) const = default;
  };

  struct Edge {
    Parts parts;
    int next;  // Of the same node.
  };

  struct Node {
    int symbol = kNone;  // For the start of a rule, none.
    int word = kNone;    // Its index in the sentence, if it is one.
    int first_edge = kNone;
    Parts best = {};
    double score = -std::numeric_limits<double>::infinity();  // Of its best tree.
  };

  double ScoreOf(int node) const { return node == kNone ? 0 : nodes[node].score; }
  double WeightOf(const Parts& parts) const {
    return parts.rule == kNone ? 0 : weights[parts.rule];
  }
  double ScoreOf(const Parts& parts) const {
    return ScoreOf(parts.left) + ScoreOf(parts.right) + WeightOf(parts);
  }

  template <typename Visit>
  void ForEachEdge(int node, Visit visit) const {
    for (int edge = nodes[node].first_edge; edge != kNone; edge = edges[edge].next)
      visit(edges[edge].parts);
  }

  // Visits the nodes below `tops`, in groups that come after all others that they are made from. A
  // group of several is a cycle. This is Tarjan's algorithm, without recursion.
  void ForEachGroup(std::span<const int> tops,
                    const std::function<void(std::span<const int>)>& visit) const;

  // The rules of a cycle that gives the sentence endless parses, if there is one.
  std::vector<int> Cycle() const;

  // The number of parses, in decimal digits. There must be no cycle.
  std::string Count(const std::function<void()>& poll) const;

  // The logarithm of the sum of the probabilities of all parses, even of endless ones.
  double LogProbability() const;

  std::span<const double> weights;  // By rule. A tree scores their sum.
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  int root = kNone;  // None if there is no parse.
};

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_FOREST_H_
