#ifndef ARCWISE_TEXT_TAGGING_PERCEPTRON_TAGGER_H_
#define ARCWISE_TEXT_TAGGING_PERCEPTRON_TAGGER_H_

#include <string>

#include "linear/linear_model.h"
#include "text/tagging/passes.h"
#include "text/tagging/tag_dictionary.h"
#include "text/tagging/tagger.h"
#include "text/tagging/word_features.h"

namespace arcwise {

// A structured averaged perceptron (Collins 2002) that tags in the two Passes, each by Viterbi.
class PerceptronTagger final : public Tagger {
 public:
  static constexpr std::string_view kKind = "perceptron";

  static constexpr std::string_view kTemplatesKey = "text/tagger/templates";
  static constexpr std::string_view kAmbiguitiesKey = "text/tagger/ambiguities";
  static std::string WeightsKey(const Notation& notation);

  explicit PerceptronTagger(const Archive& archive);

  std::unique_ptr<Worker> NewWorker() const override;

 private:
  class PassWorker;

  LinearModel LoadModel(const Archive& archive, const Notation& notation, int columns) const;

  TagSet tags_;
  Passes passes_;
  HashedTable ambiguities_;
  TagDictionary dictionary_;
  FeatureFile templates_;
  LinearModel categories_;
  LinearModel category_pairs_;
  LinearModel whole_tags_;
  LinearModel tag_pairs_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_PERCEPTRON_TAGGER_H_
