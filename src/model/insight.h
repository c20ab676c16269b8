#ifndef ARCWISE_MODEL_INSIGHT_H_
#define ARCWISE_MODEL_INSIGHT_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conll/tree.h"
#include "model/predictor.h"

namespace arcwise {

// What a parser can tell beyond its best tree. Words are positions as in Tree, and scores are in
// the parser's own units.

// By how much a word's head and label beat their best rivals. It is negative where the rest of the
// tree overruled that rival.
struct Margin {
  static constexpr float kUnrivalled = 1e9;

  float head = kUnrivalled;
  float label = kUnrivalled;
};
using Margins = std::vector<Margin>;  // By position.

struct ScoredTree {
  Tree tree;
  float score;
};

// One state on the way of a transition-based parser.
struct MoveStep {
  struct Option {
    std::string_view move;
    int label;
    float score;
    bool is_right;  // Whether it gives up no gold arc. True where that is not known.
  };

  std::vector<int> stack;       // From the bottom.
  int front = 0;                // The first word of the buffer.
  std::vector<Option> options;  // The move that was taken, then the other legal ones by score.
  bool is_scored = false;       // A forced move is not.
  int head = kNoHead;           // Of the arc that the move made.
  int dependent = kNoHead;

  // What each feature gave the move that was taken over the next option.
  std::vector<WeightedFeature> features;
};

struct HeadCandidate {
  int head;
  std::optional<float> score;  // None if it did not make the parser's shortlist.
};

// A symbol that a decoder wrote, and the attention that it paid to each word, if it has any.
struct SymbolStep {
  std::string symbol;
  std::vector<float> attention;
};

// How a parser reached its tree. It fills one of the members.
struct Trace {
  std::vector<MoveStep> steps;
  std::vector<std::vector<HeadCandidate>> candidates;  // By position, the best first.
  std::vector<SymbolStep> symbols;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_INSIGHT_H_
