#include "transition/move_finder.h"

#include <algorithm>

#include "dependency/search/search.h"
#include "model/spec.h"
#include "transition/features.h"

namespace arcwise {
namespace {

// Shows a search for features every state that is scored.
class WatchedScorer final : public MoveScorer {
 public:
  WatchedScorer(LinearMoveScorer& scorer, const FeatureNamer& namer, HeaviestFeatureSearch& search)
      : scorer_(scorer), namer_(namer), search_(search) {}

  bool gives_labels() const override { return false; }
  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override {
    scorer_.Score(system, states, scores);
    search_.Watch(scorer_.items(), namer_);
  }

 private:
  LinearMoveScorer& scorer_;
  const FeatureNamer& namer_;
  HeaviestFeatureSearch& search_;
};

class MoveWorker final : public HeadFinder::Worker {
 public:
  MoveWorker(const LinearModel& model, Search search)
      : model_(model), scorer_(model), search_(std::move(search)) {}

  std::span<Tree> FindHeads(std::span<const Sentence> sentences, const WordTable& words) override {
    scorer_.set_words(words);
    return search_.Parse(sentences, scorer_);
  }

  std::span<Tree> ParseWithMargins(std::span<const Sentence> sentences, const WordTable& words,
                                   std::span<Margins> margins) override {
    scorer_.set_words(words);
    return search_.ParseWithMargins(sentences, scorer_, margins);
  }

  Trace Explain(const Sentence& sentence, const FeatureNamer& namer, const Tree* gold,
                Tree& tree) override {
    scorer_.set_words(namer.words());
    if (parts_.empty()) parts_ = model_.Split();
    const auto reasons = [&](Move taken, Move rival) { return Reasons(namer, taken, rival); };
    return search_.Explain(sentence, {&scorer_, reasons, gold}, tree);
  }

  std::vector<ScoredTree> Rank(const Sentence& sentence, const WordTable& words,
                               int count) override {
    scorer_.set_words(words);
    return search_.Rank(sentence, scorer_, count);
  }

  void Show(std::span<const Sentence> sentences, const FeatureNamer& namer,
            HeaviestFeatureSearch& search) override {
    scorer_.set_words(namer.words());
    WatchedScorer watched(scorer_, namer, search);
    search_.Parse(sentences, watched);
  }

 private:
  // The strongest first.
  std::vector<WeightedFeature> Reasons(const FeatureNamer& namer, Move taken, Move rival) const {
    std::vector<WeightedFeature> features;
    ClassScores scores;
    for (const LinearModel& part : parts_) {
      part.Score(namer.words(), scorer_.items(), scores);
      const float lead = scores[0][taken] - scores[0][rival];
      if (lead == 0) continue;
      features.push_back({namer.Name(part.templates(), 0, scorer_.items(), 0),
                          std::string(kMoveNames[taken]), lead});
    }
    std::ranges::stable_sort(features, std::greater(), &WeightedFeature::weight);
    return features;
  }

  const LinearModel& model_;
  std::vector<LinearModel> parts_;  // Of the model, once they are needed.
  LinearMoveScorer scorer_;
  Search search_;
};

// A parser of format version 1 goes on giving the trees that it always gave, even once it has been
// copied into a newer pipeline. Only such a parser names no task.
SearchSettings SearchOf(const Archive& archive, SearchSettings settings) {
  settings.pruning.merges = archive.Has(Spec::kTaskKey);

  return settings;
}

class MoveFinder final : public HeadFinder {
 public:
  MoveFinder(const Archive& archive, const TransitionSettings& settings, const Scheme& scheme,
             const FeatureFile& features)
      : model_(features[MoveNotation()], kMoveCount, archive, "moves"),
        search_(SearchOf(archive, settings), scheme) {}

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<MoveWorker>(model_, search_);
  }
  std::vector<const LinearModel*> models() const override { return {&model_}; }
  bool ranks() const override { return search_.width() > 1; }
  NamedClassifier main_classifier() const override {
    return {model_, "moves", {kMoveNames.begin(), kMoveNames.end()}};
  }

 private:
  LinearModel model_;
  Search search_;
};

}  // namespace

std::unique_ptr<HeadFinder> LoadMoveFinder(const Archive& archive,
                                           const TransitionSettings& settings, const Scheme& scheme,
                                           const FeatureFile& features) {
  return std::make_unique<MoveFinder>(archive, settings, scheme, features);
}

}  // namespace arcwise
