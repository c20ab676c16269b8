#ifndef ARCWISE_TRANSITION_SEARCH_H_
#define ARCWISE_TRANSITION_SEARCH_H_

#include <span>
#include <vector>

#include "conll/sentence.h"
#include "model/scheme.h"
#include "model/settings.h"
#include "transition/beam.h"
#include "transition/greedy.h"
#include "transition/trace.h"

namespace arcwise {

// The settings of any parser that is built on these transition systems.
Setting SystemSetting(Setting::Defaults defaults);
Setting BeamSetting(Setting::Defaults defaults);
Setting ExploreSetting(Setting::Defaults defaults);

// Fails as bad usage if those settings do not go together.
void CheckSearchSettings(const Settings& settings);

TransitionSystem SystemFor(const Settings& settings, const Scheme& scheme);

// The search that the settings ask for, with its workspace.
class Search {
 public:
  Search(const Settings& settings, const Scheme& scheme);

  // A tree for each sentence, valid until the next call. State::sentence indexes `sentences`.
  std::span<Tree> Parse(std::span<const Sentence> sentences, MoveScorer& scorer);

  // These are to Parse() as their namesakes in Parser::Worker are.
  std::span<Tree> Weigh(std::span<const Sentence> sentences, MoveScorer& scorer,
                        std::span<Margins> margins);
  Trace Explain(const Sentence& sentence, const TraceRequest& request, Tree& tree);
  std::vector<ScoredTree> Rank(const Sentence& sentence, MoveScorer& scorer, int count);

  int width() const { return width_; }

 private:
  // Returns the last hypothesis of the best path.
  int ParseOne(BeamSearch& beam, const Sentence& sentence, MoveScorer& scorer, Tree& tree);

  TransitionSystem system_;
  int width_;
  GreedySearch greedy_;
  BeamSearch beam_;
  std::vector<Tree> trees_;
};

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_SEARCH_H_
