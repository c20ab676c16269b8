#ifndef ARCWISE_NN_DESCENT_H_
#define ARCWISE_NN_DESCENT_H_

#include <functional>
#include <span>
#include <vector>

#include "base/random.h"
#include "model/trainer.h"
#include "nn/layers/optimizer.h"
#include "nn/layers/parameters.h"

namespace arcwise::nn {

// Trains a net by mini-batches. Each batch is cut into a fixed number of shards, which threads work
// through in any order, each on its own copy of the layers. Their gradients are summed in a fixed
// order and each has its own random numbers, so the result does not depend on the threads.
class Descent {
 public:
  // Adds the gradient of some of the job's sentences to a shard's layers, and returns their loss.
  using Learn = std::function<double(int shard, std::span<const int> sentences, Random& random)>;

  // The arguments outlive it.
  Descent(const TrainingJob& job, const DescentSettings& settings);

  Parameters& parameters() { return parameters_; }
  int shards() const { return shards_; }

  // What each of the job's examples counts for in a batch, such as its subwords. If this is empty,
  // they count for their words.
  void set_sizes(std::vector<int> sizes) { sizes_ = std::move(sizes); }

  // Returns the loss for each word.
  TrainingError RunRound(int round, const Learn& learn);

  // The weights, for parsing.
  void Save(ArchiveWriter& writer) const;

  // All that the next epoch depends on.
  void SaveState(ArchiveWriter& writer) const;
  void LoadState(const Archive& archive);

 private:
  // Sentences of about one length, which the layers can take through in step.
  struct Shard {
    std::vector<int> sentences;
    int words = 0;
    int size = 0;
    uint64_t seed = 0;
    double loss = 0;
  };

  std::vector<Shard> DrawShards(uint64_t pass) const;

  const TrainingJob& job_;
  const DescentSettings& settings_;
  Parameters parameters_;
  Optimizer optimizer_;
  int shards_;
  int64_t words_ = 0;

  std::vector<int> sizes_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_DESCENT_H_
