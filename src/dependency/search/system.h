#ifndef ARCWISE_DEPENDENCY_SEARCH_SYSTEM_H_
#define ARCWISE_DEPENDENCY_SEARCH_SYSTEM_H_

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include <boost/container/static_vector.hpp>

#include <array>
#include "conll/tree.h"

namespace arcwise {

enum Move : uint8_t { kShift, kLeftArc, kRightArc };
inline constexpr int kMoveCount = 3;
inline constexpr std::array<std::string_view, kMoveCount> kMoveNames = {"shift", "left-arc",
                                                                        "right-arc"};

using Moves = boost::container::static_vector<Move, kMoveCount>;

// Words are positions as in Tree: 0 is the root.
inline constexpr int kNoWord = -1;

struct Child {
  int16_t word = kNoWord;
  int16_t label = kNoLabel;
};

// A word with the dependents that it has gathered, as far as features look at them.
struct Subtree {
  struct Side {
    Child outer;       // The leftmost or rightmost child.
    Child second;      // The next one inward.
    Child grandchild;  // The outer child of the outer child, on the same side.
    int16_t valency = 0;
  };

  int16_t word = kNoWord;
  int16_t first = kNoWord;  // The leftmost word of the subtree.
  Side left;
  Side right;
  int16_t word_below = kNoWord;  // That of `below`, which spares reading it.
  int below = 0;                 // The next subtree down the stack.
};

// A parser configuration. It points into its TransitionSystem, and is cheap to copy.
struct State {
  int sentence;  // Whatever number the caller gave to Start().
  int length;    // Of the sentence.
  int top;       // The subtree s0.
  int front;     // The subtree b0.
  int last_arc;
};

// Arc-standard (Nivre 2004) and arc-hybrid (Kuhlmann et al. 2011). The root starts on the stack,
// and a sentence of n words takes 2n moves. With s0 the top of the stack and b0 the next word:
//
//   shift      push b0
//   right-arc  s1 -> s0, and pop s0
//   left-arc   arc-standard: s1 <- s0, and remove s1;  arc-hybrid: s0 <- b0, and pop s0
//
// States share their stacks as a tree, so a move takes constant time and leaves its state intact.
class TransitionSystem {
 public:
  enum class Kind { kArcStandard, kArcHybrid };

  // With `single_root`, the root takes one dependent, in the last move.
  TransitionSystem(Kind kind, bool single_root);

  Kind kind() const { return kind_; }

  // Forgets all states.
  void Clear() {
    subtrees_.assign(1, {});
    arcs_.assign(1, {});
  }

  State Start(int sentence, int length);

  // The subtree `depth` places below the top of the stack, or one of kNoWord if there is none. The
  // reference lasts until the next Start() or Apply().
  const Subtree& Stack(const State& state, int depth) const {
    const Subtree* subtree = &subtrees_[state.top];
    for (; depth > 0; --depth) subtree = &subtrees_[subtree->below];
    return *subtree;
  }
  const Subtree& Below(const Subtree& subtree) const { return subtrees_[subtree.below]; }

  // The subtree of b0, whose word is length + 1 once the buffer is empty.
  const Subtree& Front(const State& state) const { return subtrees_[state.front]; }

  // The word `offset` places into the buffer, or kNoWord.
  int Buffer(const State& state, int offset) const {
    const int word = Front(state).word + offset;
    return word <= state.length ? word : kNoWord;
  }

  // None in a final state, and some in any other.
  const Moves& Legal(const State& state) const {
    const int s1 = Stack(state, 0).word_below;
    return legal_[Front(state).word <= state.length ? 1 : 0][std::min(s1, 1) - kNoWord];
  }

  struct Arc {
    int head;
    int dependent;
  };

  // The arc that a left-arc or right-arc would make.
  Arc ArcOf(const State& state, Move move) const {
    const int s0 = Stack(state, 0).word;
    const int s1 = Stack(state, 0).word_below;
    if (move == kRightArc) return {s1, s0};
    return kind_ == Kind::kArcHybrid ? Arc{Front(state).word, s0} : Arc{s0, s1};
  }

  // The state after a legal move. A shift ignores the label.
  State Apply(State state, Move move, int label = kNoLabel);

  // The arcs made on the way to `state`.
  void ReadTree(const State& state, Tree& tree) const;

 private:
  struct MadeArc {
    int16_t head;
    Child dependent;
    int previous;
  };

  int Copy(int subtree);
  int NewLeaf(int word);
  void PutOn(int subtree, int below);
  void Attach(int head, Subtree::Side Subtree::* side, int dependent, int label, State& state);

  Kind kind_;
  // By whether the buffer has a word, and whether s1 is none, the root or a word.
  std::array<std::array<Moves, 3>, 2> legal_;
  std::vector<Subtree> subtrees_;  // The first stands for none, and lies below itself.
  std::vector<MadeArc> arcs_;      // The first ends every list.
};

inline State TransitionSystem::Apply(State state, Move move, int label) {
  const int s0 = state.top;
  const int s1 = subtrees_[s0].below;
  if (move == kShift) {
    state.top = Copy(state.front);
    PutOn(state.top, s0);
    state.front = NewLeaf(subtrees_[state.top].word + 1);
  } else if (move == kRightArc) {
    state.top = Copy(s1);
    Attach(state.top, &Subtree::right, s0, label, state);
  } else if (kind_ == Kind::kArcHybrid) {
    state.top = s1;
    state.front = Copy(state.front);
    Attach(state.front, &Subtree::left, s0, label, state);
  } else {
    state.top = Copy(s0);
    PutOn(state.top, subtrees_[s1].below);
    Attach(state.top, &Subtree::left, s1, label, state);
  }
  return state;
}

inline int TransitionSystem::Copy(int subtree) {
  subtrees_.push_back(subtrees_[subtree]);
  return static_cast<int>(subtrees_.size()) - 1;
}

inline int TransitionSystem::NewLeaf(int word) {
  const int leaf = Copy(0);
  subtrees_[leaf].word = subtrees_[leaf].first = static_cast<int16_t>(word);
  return leaf;
}

inline void TransitionSystem::PutOn(int subtree, int below) {
  subtrees_[subtree].below = below;
  subtrees_[subtree].word_below = subtrees_[below].word;
}

inline void TransitionSystem::Attach(int head, Subtree::Side Subtree::* side, int dependent,
                                     int label, State& state) {
  Subtree& parent = subtrees_[head];
  const Subtree& child = subtrees_[dependent];
  Subtree::Side& children = parent.*side;
  children.second = children.outer;
  children.outer = {child.word, static_cast<int16_t>(label)};
  children.grandchild = (child.*side).outer;
  ++children.valency;
  parent.first = std::min(parent.first, child.first);

  arcs_.push_back({parent.word, children.outer, state.last_arc});
  state.last_arc = static_cast<int>(arcs_.size()) - 1;
}

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_SYSTEM_H_
