#ifndef ARCWISE_GRAPH_PART_SCORER_H_
#define ARCWISE_GRAPH_PART_SCORER_H_

#include "graph/arc_scorer.h"
#include "graph/candidates.h"

namespace arcwise {

const Notation& SiblingNotation();
const Notation& GrandparentNotation();

// Each adds an arc with a third word, which is negative if there is none.
void AddSiblings(const EdgeFeatures& edges, int head, int dependent, int sibling, Items& items);
void AddGrandparent(const EdgeFeatures& edges, int head, int dependent, int grandparent,
                    Items& items);

// Scores the parts of a second-order model.
class PartScorer {
 public:
  PartScorer(const LinearModel& arcs, const LinearModel& siblings, const LinearModel& grandparents)
      : arcs_(arcs), siblings_(siblings), grandparents_(grandparents) {}

  void Score(const EdgeFeatures& edges, Candidates& candidates);

 private:
  // Scores items in lots of bounded size, and sends each score where it belongs.
  struct Queue {
    Items items;
    std::vector<std::pair<float*, int>> targets = {};  // With the column to take.
  };

  void Flush(const LinearModel& model, const WordTable& words, Queue& queue);

  const LinearModel& arcs_;
  const LinearModel& siblings_;
  const LinearModel& grandparents_;
  Queue arc_queue_{Items(EdgeNotation())};
  Queue sibling_queue_{Items(SiblingNotation())};
  Queue grandparent_queue_{Items(GrandparentNotation())};
  ClassScores scores_;
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_PART_SCORER_H_
