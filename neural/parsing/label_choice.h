#ifndef ARCWISE_NEURAL_PARSING_LABEL_CHOICE_H_
#define ARCWISE_NEURAL_PARSING_LABEL_CHOICE_H_

#include <array>
#include <vector>

#include "dependency/scheme.h"

namespace arcwise::nn {

// Picks the best of the labels that the scheme allows on an arc.
class LabelChoice {
 public:
  explicit LabelChoice(const Scheme& scheme) {
    for (int label = 0; label < scheme.labels().size(); ++label) {
      if (scheme.Allows(label, false)) from_word_.push_back(label);
      if (scheme.Allows(label, true)) from_root_.push_back(label);
    }
  }

  // The first among equals.
  template <typename Score>
  int Best(bool from_root, const Score& score_of) const {
    const std::vector<int>& allowed = from_root ? from_root_ : from_word_;
    int best = allowed.front();
    float best_score = score_of(best);
    for (const int label : allowed) {
      if (const float score = score_of(label); score > best_score) {
        best = label;
        best_score = score;
      }
    }
    return best;
  }

 private:
  std::vector<int> from_word_;
  std::vector<int> from_root_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_LABEL_CHOICE_H_
