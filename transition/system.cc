#include "transition/system.h"

namespace arcwise {

State TransitionSystem::Start(int sentence, int length) {
  return {.sentence = sentence,
          .length = length,
          .top = NewLeaf(0),
          .front = NewLeaf(1),
          .last_arc = 0};
}

void TransitionSystem::ReadTree(const State& state, Tree& tree) const {
  tree.Reset(state.length);
  for (int index = state.last_arc; index != 0; index = arcs_[index].previous) {
    const MadeArc& arc = arcs_[index];
    tree.heads[arc.dependent.word] = arc.head;
    tree.labels[arc.dependent.word] = arc.dependent.label;
  }
}

}  // namespace arcwise
