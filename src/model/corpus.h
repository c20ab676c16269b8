#ifndef ARCWISE_MODEL_CORPUS_H_
#define ARCWISE_MODEL_CORPUS_H_

#include "model/examples.h"
#include "model/silver.h"

namespace arcwise {

// The order in which a model meets gold and silver data. It learns in rounds, each of all the gold
// examples and a portion of the silver ones, and only a round's examples are in memory. An epoch
// has a round for each portion. One more round ends the training, and is of gold alone.
//
// Without silver data, a round is an epoch.
class Corpus {
 public:
  // `silver` may be null, and otherwise outlives the corpus.
  Corpus(Examples gold, const Silver* silver, int epochs, int seed);

  // Of the silver data, beside so many gold words.
  static int CountPortions(int64_t gold_words, const Silver& silver);

  int portions() const { return portions_; }
  int rounds() const { return epochs_ * portions_ + (silver_ != nullptr ? 1 : 0); }

  // The rounds of an epoch run from this, up to that of the next. Both count from 0.
  int FirstRoundOf(int epoch) const { return epoch < epochs_ ? epoch * portions_ : rounds(); }

  // The gold examples come first, in their order.
  Examples ExamplesOf(int round) const;

  // Replaces the examples of an earlier round, or of round 0, without holding both. Returns whether
  // they changed.
  bool MoveOn(int round, Examples& examples) const;

 private:
  Examples gold_;
  const Silver* silver_;
  int epochs_;
  int seed_;
  int portions_ = 1;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_CORPUS_H_
