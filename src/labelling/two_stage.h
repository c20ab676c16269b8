#ifndef ARCWISE_LABELLING_TWO_STAGE_H_
#define ARCWISE_LABELLING_TWO_STAGE_H_

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "labelling/labeller.h"
#include "learning/feature_file.h"
#include "learning/heaviest_features.h"
#include "model/parser.h"
#include "model/settings.h"

// Both perceptron families parse in two stages: the family finds heads, and a Labeller labels them.

namespace arcwise {

// The feature files that a family takes.
struct FeatureLanguage {
  std::vector<const Notation*> notations;  // The family's own. The first is the main one.
  std::string_view classic;                // The templates of --features classic.
  std::string_view rich;                   // And of --features rich.

  // The templates that a model was trained with, or that the settings ask for.
  FeatureFile Read(const Archive& archive) const;
  FeatureFile Read(const Settings& settings) const;
};

// The first stage of a trained parser.
class HeadFinder {
 public:
  // The workspace of one thread.
  class Worker {
   public:
    virtual ~Worker() = default;

    // A tree for each sentence, valid until the next call. `words` holds the same sentences.
    virtual std::span<Tree> FindHeads(std::span<const Sentence> sentences,
                                      const WordTable& words) = 0;

    // These are to FindHeads() as their namesakes in Parser::Worker are to Parse().
    virtual std::span<Tree> Weigh(std::span<const Sentence> sentences, const WordTable& words,
                                  std::span<Margins> margins) = 0;
    virtual Trace Explain(const Sentence& sentence, const FeatureNamer& namer, const Tree* gold,
                          Tree& tree) = 0;
    virtual std::vector<ScoredTree> Rank(const Sentence& /*sentence*/, const WordTable& /*words*/,
                                         int /*count*/) {
      return {};
    }

    // Shows `search` what the main classifier scores in these sentences.
    virtual void Show(std::span<const Sentence> sentences, const FeatureNamer& namer,
                      HeaviestFeatureSearch& search) = 0;
  };

  virtual ~HeadFinder() = default;
  virtual std::unique_ptr<Worker> NewWorker() const = 0;
  virtual std::vector<const LinearModel*> models() const = 0;
  virtual Classifier main_classifier() const = 0;
  virtual bool ranks() const { return false; }
};

class TwoStageParser final : public Parser {
 public:
  // The archive and the scheme outlive the parser.
  TwoStageParser(const Archive& archive, const Settings& settings, const Scheme& scheme,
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
  class TwoStageWorker;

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

#endif  // ARCWISE_LABELLING_TWO_STAGE_H_
