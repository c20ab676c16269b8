#ifndef ARCWISE_LINEAR_BATCHES_H_
#define ARCWISE_LINEAR_BATCHES_H_

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

#include "base/random.h"
#include "linear/word_table.h"

namespace arcwise {

// How a perceptron goes through the training sentences.
struct Batching {
  int size = 1;
  bool shuffle = true;
  float bare = 0;  // The share of sentences that are shown without LEMMA, XPOS and FEATS.
};

// Makes one pass. For each batch, fills `words` and calls `learn` with the sentences' indexes.
inline void ForEachBatch(std::span<const Sentence> sentences, const Batching& batching,
                         Random& random, WordTable& words,
                         const std::function<void(std::span<const int>)>& learn) {
  std::vector<int> order = random.Permutation(static_cast<int>(sentences.size()));
  if (!batching.shuffle) std::iota(order.begin(), order.end(), 0);
  for (std::span<const int> rest = order; !rest.empty();) {
    const std::span<const int> batch = rest.first(std::min<size_t>(batching.size, rest.size()));
    rest = rest.subspan(batch.size());
    words.Clear();
    for (const int index : batch) words.Add(sentences[index], random.Chance(batching.bare));
    learn(batch);
  }
}

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_BATCHES_H_
