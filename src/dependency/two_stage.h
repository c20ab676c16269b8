#ifndef ARCWISE_DEPENDENCY_TWO_STAGE_H_
#define ARCWISE_DEPENDENCY_TWO_STAGE_H_

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "dependency/feature_language.h"
#include "dependency/labelling/labeller.h"
#include "dependency/parser.h"
#include "dependency/perceptron_settings.h"
#include "linear/heaviest_features.h"
#include "model/settings.h"

// Most parsers work in two stages: the family finds heads, and a Labeller labels them.

namespace arcwise {

// The first stage of a trained parser.
class HeadFinder {
 public:
  // The workspace of one thread.
  class Worker {
   public:
    virtual ~Worker() = default;

    // Whether it reads the word table. A net has inputs of its own.
    virtual bool reads_words() const { return true; }

    // A tree for each sentence, valid until the next call. `words` holds the same sentences.
    virtual std::span<Tree> FindHeads(std::span<const Sentence> sentences,
                                      const WordTable& words) = 0;

    // These are to FindHeads() as their namesakes in Parser::Worker are to Parse().
    virtual std::span<Tree> ParseWithMargins(std::span<const Sentence> sentences,
                                             const WordTable& words,
                                             std::span<Margins> margins) = 0;
    virtual Trace Explain(const Sentence& sentence, const FeatureNamer& namer, const Tree* gold,
                          Tree& tree) = 0;
    virtual std::vector<ScoredTree> Rank(const Sentence& /*sentence*/, const WordTable& /*words*/,
                                         int /*count*/) {
      return {};
    }

    // Shows `search` what the main classifier scores in these sentences.
    virtual void Show(std::span<const Sentence> /*sentences*/, const FeatureNamer& /*namer*/,
                      HeaviestFeatureSearch& /*search*/) {}
  };

  virtual ~HeadFinder() = default;
  virtual std::unique_ptr<Worker> NewWorker() const = 0;
  virtual std::vector<const LinearModel*> models() const = 0;
  virtual NamedClassifier main_classifier() const = 0;
  virtual bool ranks() const { return false; }
};

// Runs both stages. `needs` are those of both, and the labeller is null if there is none. The
// arguments that are not owned outlive the worker.
std::unique_ptr<Parser::Worker> NewTwoStageWorker(std::unique_ptr<HeadFinder::Worker> head_finder,
                                                  const Labeller* labeller,
                                                  const WordClasses& classes, WordNeeds needs,
                                                  const Scheme& scheme);

// A parser whose stages are perceptrons.
class TwoStageParser final : public Parser {
 public:
  // The archive and the scheme outlive the parser.
  TwoStageParser(const Archive& archive, const PerceptronSettings& settings, const Scheme& scheme,
                 const FeatureFile& features, std::unique_ptr<HeadFinder> head_finder);

  std::unique_ptr<Worker> NewWorker() const override;
  Needs needs() const override;
  bool gives_labels() const override { return labeller_.has_value(); }
  bool ranks() const override { return head_finder_->ranks(); }
  bool reads_feats() const override { return word_needs_.Has(Attribute::kFeats); }
  Description Describe() const override;
  std::vector<WeightedFeature> HeaviestFeatures(std::span<const Sentence> sentences,
                                                int count) const override;

 private:
  const Archive& archive_;
  const Scheme& scheme_;
  std::string_view templates_;
  bool knows_bare_words_;
  WordClasses classes_;
  std::unique_ptr<HeadFinder> head_finder_;
  std::optional<Labeller> labeller_;
  WordNeeds word_needs_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_TWO_STAGE_H_
