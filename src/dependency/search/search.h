#ifndef ARCWISE_DEPENDENCY_SEARCH_SEARCH_H_
#define ARCWISE_DEPENDENCY_SEARCH_SEARCH_H_

#include <span>
#include <vector>

#include <limits>
#include "conll/sentence.h"
#include "dependency/scheme.h"
#include "dependency/search/beam.h"
#include "dependency/search/greedy.h"
#include "dependency/search/margins.h"
#include "dependency/search/trace.h"
#include "model/settings.h"

namespace arcwise {

Setting SystemSetting();

// Those of any parser that is built on these transition systems.
struct SearchSettings {
  TransitionSystem::Kind system = {};
  int beam = 1;
  float explore = 0;
  BeamSearch::Pruning pruning;  // For a family to set, if it will.

  void Declare(const SettingVisitor& visit);

  // Fails as bad usage if they do not go together.
  void Check() const;
};

// The search that the settings ask for, with its workspace.
class Search {
 public:
  Search(const SearchSettings& settings, const Scheme& scheme);

  // A tree for each sentence, valid until the next call. State::sentence indexes `sentences`.
  std::span<Tree> Parse(std::span<const Sentence> sentences, MoveScorer& scorer);

  // These are to Parse() as their namesakes in Parser::Worker are.
  std::span<Tree> ParseWithMargins(std::span<const Sentence> sentences, MoveScorer& scorer,
                                   std::span<Margins> margins);
  Trace Explain(const Sentence& sentence, const TraceRequest& request, Tree& tree);
  std::vector<ScoredTree> Rank(const Sentence& sentence, MoveScorer& scorer, int count);

  int width() const { return width_; }

 private:
  std::span<Tree> EmptyTrees(std::span<const Sentence> sentences);

  // Returns the last hypothesis of the best path.
  int ParseOne(BeamSearch& beam, const Sentence& sentence, MoveScorer& scorer, Tree& tree);

  TransitionSystem system_;
  int width_;
  GreedySearch greedy_;
  BeamSearch beam_;
  MarginFinder margins_;
  std::vector<Tree> trees_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_SEARCH_H_
