#include "transition/system.h"

namespace arcwise {

State TransitionSystem::Start(int sentence, int length) {
  return {.sentence = sentence,
          .length = length,
          .top = NewLeaf(0),
          .front = NewLeaf(1),
          .last_arc = 0};
}

State TransitionSystem::Apply(State state, Move move, int label) {
  const int s0 = state.top;
  const int s1 = subtrees_[s0].below;
  if (move == kShift) {
    state.top = Copy(state.front);
    subtrees_[state.top].below = s0;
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
    subtrees_[state.top].below = subtrees_[s1].below;
    Attach(state.top, &Subtree::left, s1, label, state);
  }
  return state;
}

void TransitionSystem::ReadTree(const State& state, Tree& tree) const {
  tree.Reset(state.length);
  for (int index = state.last_arc; index != 0; index = arcs_[index].previous) {
    const MadeArc& arc = arcs_[index];
    tree.heads[arc.dependent.word] = arc.head;
    tree.labels[arc.dependent.word] = arc.dependent.label;
  }
}

int TransitionSystem::Copy(int subtree) {
  subtrees_.push_back(subtrees_[subtree]);
  return static_cast<int>(subtrees_.size()) - 1;
}

int TransitionSystem::NewLeaf(int word) {
  const int leaf = Copy(0);
  subtrees_[leaf].word = subtrees_[leaf].first = static_cast<int16_t>(word);
  return leaf;
}

void TransitionSystem::Attach(int head, Subtree::Side Subtree::* side, int dependent, int label,
                              State& state) {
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
