#include "dependency/search/system.h"

namespace arcwise {

TransitionSystem::TransitionSystem(Kind kind, bool single_root) : kind_(kind) {
  for (const bool has_buffer : {false, true}) {
    for (const int s1 : {kNoWord, 0, 1}) {
      Moves& moves = legal_[has_buffer ? 1 : 0][s1 - kNoWord];
      if (has_buffer) moves.push_back(kShift);
      if (kind == Kind::kArcHybrid ? s1 >= 0 && has_buffer : s1 > 0) moves.push_back(kLeftArc);
      if (s1 > 0 || (s1 == 0 && !(single_root && has_buffer))) moves.push_back(kRightArc);
    }
  }
  Clear();
}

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
