#ifndef ARCWISE_TRANSITION_MOVE_LEARNER_H_
#define ARCWISE_TRANSITION_MOVE_LEARNER_H_

#include <memory>
#include <span>
#include <vector>

#include "dependency/search/oracle.h"
#include "dependency/search/search.h"
#include "dependency/two_stage_trainer.h"
#include "transition/features.h"
#include "transition/settings.h"

namespace arcwise {

// What the greedy and the beam learner share. Each is also the scorer of its own search, which is
// how it sees and steers what the search does.
class MoveLearner : public HeadLearner, public MoveScorer {
 public:
  MoveLearner(const ParserJob& job, const TransitionSettings& settings, const FeatureFile& features)
      : perceptron_("moves", features[MoveNotation()], kMoveCount, settings.options(job),
                    job.sentences, job.start),
        scorer_(perceptron_.model()),
        system_(settings.system, job.scheme.single_root()),
        margin_(settings.margin),
        job_(job) {}

  bool is_projective() const final { return true; }
  std::vector<const Notation*> notations() const final { return {&MoveNotation()}; }
  std::vector<Perceptron*> perceptrons() final { return {&perceptron_}; }
  bool gives_labels() const final { return false; }

 protected:
  // Returns an empty tree for each sentence.
  std::span<Tree> StartBatch(std::span<const int> batch, const WordTable& words) {
    oracles_.clear();
    words_ = &words;
    scorer_.set_words(words);
    trees_.resize(batch.size());
    for (size_t i = 0; i < batch.size(); ++i) {
      oracles_.emplace_back(job_.trees[batch[i]]);
      trees_[i].Reset(job_.trees[batch[i]].length());
    }
    return trees_;
  }

  const Oracle& OracleOf(const State& state) const { return oracles_[state.sentence]; }

  Perceptron perceptron_;
  LinearMoveScorer scorer_;
  TransitionSystem system_;
  float margin_;
  const WordTable* words_ = nullptr;
  std::vector<Correction> corrections_;

 private:
  const ParserJob& job_;
  std::vector<Oracle> oracles_;  // Of the batch.
  std::vector<Tree> trees_;
};

// Corrects each wrong move as it comes, and may follow it to learn how to recover (Goldberg &
// Nivre 2013).
std::unique_ptr<HeadLearner> NewGreedyLearner(const ParserJob& job,
                                              const TransitionSettings& settings,
                                              const FeatureFile& features);

// Corrects whole paths, up to the step where the beam's leader is furthest ahead of the gold path
// (Huang, Fayong & Guo 2012).
std::unique_ptr<HeadLearner> NewBeamLearner(const ParserJob& job,
                                            const TransitionSettings& settings,
                                            const FeatureFile& features);

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_MOVE_LEARNER_H_
