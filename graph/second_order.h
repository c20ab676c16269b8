#ifndef ARCWISE_GRAPH_SECOND_ORDER_H_
#define ARCWISE_GRAPH_SECOND_ORDER_H_

#include <vector>

#include "graph/candidates.h"

namespace arcwise {

// Finds the best projective tree over candidate arcs, with sibling and grandparent scores. It is
// Eisner's algorithm with each span also indexed by the head of its head, as in Koo & Collins
// (2010). With k candidate heads for each word it takes O(n^2 k^2) time, and does not recurse.
class SecondOrderDecoder {
 public:
  // The candidates must hold a projective tree, with one root if that is asked for.
  void Decode(const Candidates& candidates, bool single_root, std::vector<int>& heads);

 private:
  using PerHead = Candidates::PerHead;

  // The subtrees of `head` as far as `end`, given that the head took its `choice` of head.
  struct Span {
    int head;
    int end;
    int choice;
  };

  PerHead& Complete(int head, int end) { return complete_[head * size_ + end]; }
  float Below(int arc, int end);
  std::pair<float, int> Between(int sibling, int arc);
  template <typename Visit>
  void ForEachSibling(int arc, Visit visit);
  template <typename Visit>
  void ForEachOutermostArc(int head, int end, Visit visit);

  void FillSpans(int head, int end);
  void ReadSpan(Span span, std::vector<int>& heads);

  const Candidates* candidates_ = nullptr;
  bool single_root_ = true;
  size_t size_ = 0;
  std::vector<PerHead> complete_;    // By head, then end.
  std::vector<PerHead> incomplete_;  // By arc: all from its head to its dependent.
  std::vector<Span> agenda_;
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_SECOND_ORDER_H_
