#ifndef ARCWISE_DEPENDENCY_PARSER_MODEL_H_
#define ARCWISE_DEPENDENCY_PARSER_MODEL_H_

#include <memory>

#include "dependency/parser_method.h"
#include "model/model.h"

namespace arcwise {

struct TextStages;

// A model of trees of either kind: a parser and, in a pipeline, the stages that lead to it from
// text.
class ParserModel : public Model {
 public:
  struct Parts final : Predictor {
    Parts(const Archive& file, const ParserMethod& method);
    Description Describe() const override;
    std::vector<NamedVectors> Embeddings() const override { return parser->Embeddings(); }

    std::vector<NamedScore> Diagnose(const Examples& gold) const override {
      return parser->Diagnose(gold);
    }

    const Archive& archive;
    bool has_arcs;
    Scheme scheme;
    std::unique_ptr<const Parser> parser;
    std::shared_ptr<const TextStages> stages;
  };

  static bool Fits(const Model& model) {
    return dynamic_cast<const Parts*>(&model.predictor()) != nullptr;
  }

  // Fails as bad usage if the model is of another task.
  explicit ParserModel(Model model);

  const Scheme& scheme() const { return parts_->scheme; }
  const Parser& parser() const { return *parts_->parser; }
  bool is_pipeline() const { return parts_->stages != nullptr; }

  // Fails unless the model is a pipeline.
  const TextStages& stages() const;

 private:
  const Parts* parts_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_PARSER_MODEL_H_
