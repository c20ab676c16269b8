#ifndef ARCWISE_EVAL_BREAKDOWN_H_
#define ARCWISE_EVAL_BREAKDOWN_H_

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "eval/facets.h"

// Where a system's errors lie. `gold` and `system` are trees over the same words, and the results
// last as long as they do.

namespace arcwise {

struct GroupCounts {
  struct Words {
    int64_t all = 0;
    int64_t heads = 0;
    int64_t heads_and_labels = 0;

    int64_t right(Attachment measure) const {
      return measure == Attachment::kLas ? heads_and_labels : heads;
    }

    // Absent if there are no words.
    std::optional<double> Share(Attachment measure) const {
      return all == 0 ? std::nullopt : std::optional(Percent(right(measure), all));
    }
  };

  Words gold;       // The words that the gold trees put in the group.
  Words predicted;  // Those that the system's do.

  std::optional<double> Precision(Attachment measure) const { return predicted.Share(measure); }
  std::optional<double> Recall(Attachment measure) const { return gold.Share(measure); }
  double F1(Attachment measure) const;
};

using Breakdown = std::map<std::string_view, GroupCounts>;

Breakdown BreakDown(const Facet& facet, std::span<const Sentence> gold,
                    std::span<const Sentence> system, const Convention& convention);

// One kind of error, and the first word that shows it.
struct Confusion {
  std::string_view tag;  // The dependent's, for a confusion of heads.
  std::string_view wanted;
  std::string_view given;
  int64_t count;
  int64_t sentence;  // From 1.
  std::string_view word;
};

// Commonest first.
struct Confusions {
  std::vector<Confusion> labels;  // Whatever the head.
  std::vector<Confusion> heads;   // By the gold tags of the right head and the chosen one.
};

Confusions ConfusionsOf(std::span<const Sentence> gold, std::span<const Sentence> system,
                        const Convention& convention);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_BREAKDOWN_H_
