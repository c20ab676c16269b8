#include "graph/part_scorer.h"

namespace arcwise {

const Notation& SiblingNotation() {
  static const auto& notation =
      *new Notation{"siblings", {"h", "d", "s"}, {"direction", "distance(s,d)", "agreement(s,d)"}};
  return notation;
}

const Notation& GrandparentNotation() {
  static const auto& notation =
      *new Notation{"grandparents", {"h", "d", "g"}, {"directions", "distance(g,h)"}};
  return notation;
}

void AddSiblings(const EdgeFeatures& edges, int head, int dependent, int sibling, Items& items) {
  items.Add(edges.RowOf(head), edges.RowOf(dependent), edges.RowOf(sibling),
            EdgeFeatures::ColumnOf(head, dependent),
            DistanceBucket(sibling < 0 ? head : sibling, dependent),
            edges.words().Agreement(edges.RowOf(sibling), edges.RowOf(dependent)));
}

void AddGrandparent(const EdgeFeatures& edges, int head, int dependent, int grandparent,
                    Items& items) {
  items.Add(edges.RowOf(head), edges.RowOf(dependent), edges.RowOf(grandparent),
            2 * EdgeFeatures::ColumnOf(grandparent, head) + EdgeFeatures::ColumnOf(head, dependent),
            DistanceBucket(grandparent, head));
}

void PartScorer::Score(const EdgeFeatures& edges, Candidates& candidates) {
  const auto flush = [&] {
    Flush(arcs_, edges.words(), arc_queue_);
    Flush(siblings_, edges.words(), sibling_queue_);
    Flush(grandparents_, edges.words(), grandparent_queue_);
  };
  const std::span<Candidates::Arc> arcs = candidates.arcs();
  for (int index = 0; index < std::ssize(arcs); ++index) {
    Candidates::Arc& arc = arcs[index];
    edges.AddEdge(arc.head, arc.dependent, arc_queue_.items);
    arc_queue_.targets.emplace_back(&arc.score, EdgeFeatures::ColumnOf(arc.head, arc.dependent));

    const auto add_sibling = [&](int sibling, int word) {
      AddSiblings(edges, arc.head, arc.dependent, word, sibling_queue_.items);
      sibling_queue_.targets.emplace_back(&candidates.WithSibling(index, sibling), 0);
    };
    add_sibling(Candidates::kNoSibling, -1);
    for (int sibling = index - arc.inner; sibling < index; ++sibling) {
      add_sibling(sibling, arcs[sibling].dependent);
    }

    float* target = arc.with_grandparent.data();
    for (const int grandparent : candidates.HeadsOf(arc.head)) {
      // In a projective tree no arc spans the head of its head.
      if ((grandparent - arc.head) * (grandparent - arc.dependent) > 0) {
        AddGrandparent(edges, arc.head, arc.dependent, grandparent, grandparent_queue_.items);
        grandparent_queue_.targets.emplace_back(target, 0);
      }
      ++target;
    }
    constexpr int kArcsAtOnce = 4 * kGroupSize;
    if (arc_queue_.items.size() == kArcsAtOnce) flush();
  }
  flush();
}

void PartScorer::Flush(const LinearModel& model, const WordTable& words, Queue& queue) {
  model.Score(words, queue.items, scores_);
  int item = 0;
  for (const auto& [target, column] : queue.targets) *target = scores_[item++][column];
  queue.items.Clear();
  queue.targets.clear();
}

}  // namespace arcwise
