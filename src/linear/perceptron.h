#ifndef ARCWISE_LINEAR_PERCEPTRON_H_
#define ARCWISE_LINEAR_PERCEPTRON_H_

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/random.h"
#include "conll/sentence.h"
#include "linear/linear_model.h"
#include "linear/sparse_table.h"
#include "linear/weight_changes.h"

namespace arcwise {

// Adds `amount` to one column of every feature of one item.
struct Correction {
  int item;
  int column;
  float amount;
};

// Learns a LinearModel from corrections.
class Perceptron {
 public:
  struct Options {
    bool average = true;   // Save the mean of the weights over time (Collins 2002).
    bool adaptive = true;  // Take smaller steps on features that were often corrected (AdaGrad).
    float dropout = 0;     // The share of templates that Redraw() hides.
    float megabytes = 0;   // Of the saved table. 0 saves every weight exactly.
    int rounds = 0;        // That are planned.
    // Whether each round has new examples, and so new features. It then settles soon, to bound
    // memory.
    bool is_streamed = false;
  };

  // Is sized to learn from `sentences`. Goes on from any weights under `name` in `start`.
  Perceptron(std::string name, const Templates& templates, int columns, const Options& options,
             std::span<const Sentence> sentences, const Archive* start = nullptr);

  // With the current weights, not their average.
  const LinearModel& model() const { return model_; }

  // Hides a new random set of templates from scoring and learning.
  void Redraw(Random& random);

  // One step in time. There may be no corrections. It is quickest if they are in order of item.
  void Learn(const WordTable& words, const Items& items, std::span<const Correction> corrections);

  // Call after each pass over the examples. A third of the way through, it settles on the features
  // that will be saved, so that in the remaining rounds they learn to do without the others.
  void EndRound();

  void Save(ArchiveWriter& writer) const;

  // As for Trainer.
  void SaveState(ArchiveWriter& writer) const;
  void LoadState(const Archive& state);

 private:
  int RowOf(uint64_t key);
  void Apply(const WeightChange& change);
  void StartFrom(const StoredWeights& stored);
  // Calls visit(column, weight) with the weights of a row that would be saved, zeros perhaps aside.
  template <typename Visit>
  void ForEachFinalWeight(int row, Visit visit) const;
  float Magnitude(int row) const;
  void WriteFinalWeights(int row, std::span<float> weights) const;
  struct Selection {
    int bits;
    std::vector<int> rows;  // The most important first.
  };
  Selection Select() const;
  void Prune();
  void NewMirror(int bits);
  void SaveCompact(ArchiveWriter& writer) const;

  std::string name_;
  Options options_;
  Templates all_templates_;
  int columns_;
  std::shared_ptr<ExactTable> weights_;   // Has no columns for as long as there is a sparse table.
  std::shared_ptr<SparseTable> sparse_;   // For many classes, until the features are pruned.
  std::shared_ptr<CompactTable> mirror_;  // If set, a copy of the weights that is quick to read.
  LinearModel model_;
  WeightChanges changes_;

  // The mean weight is weight - timed_sum / time, so a step touches only its own features.
  std::vector<float> timed_sums_;
  std::vector<float> corrections_;  // For each row, the sum of their squares.
  int64_t time_ = 1;
  int rounds_before_pruning_;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_PERCEPTRON_H_
