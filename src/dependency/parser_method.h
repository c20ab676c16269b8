#ifndef ARCWISE_DEPENDENCY_PARSER_METHOD_H_
#define ARCWISE_DEPENDENCY_PARSER_METHOD_H_

#include <memory>
#include <span>

#include "dependency/parser.h"
#include "dependency/scheme.h"
#include "model/family.h"
#include "model/spec.h"

namespace arcwise {

inline constexpr std::string_view kDependencyTask = "dependency trees";
inline constexpr std::string_view kPhraseTask = "phrase-structure trees";

inline constexpr Setting kConstraintsSetting = {
    "constraints", kYesOrNo, "rule out what the training trees never have, such as two subjects"};

// What a parser learns from. The labels of any starting model keep their numbers in `scheme`.
struct ParserJob : TrainingJob {
  std::span<const Sentence> sentences;
  std::span<const Tree> trees;  // The right tree of each sentence, crossing arcs and all.
  const Scheme& scheme;

  std::span<const Sentence> gold_sentences() const { return sentences.first(gold); }
};

// What a family of parsers implements. The scheme and a pipeline's stages are seen to, and so is
// the reduction of phrases to arcs and back.
class ParserMethod : public Method {
 public:
  std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) const final;
  std::unique_ptr<const Predictor> Load(const Archive& archive) const final;

  // The arguments outlive what these make.
  virtual std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const = 0;
  virtual std::unique_ptr<Parser> LoadParser(const Archive& archive,
                                             const Scheme& scheme) const = 0;

  // Whether its parser predicts tags as well, so that a pipeline needs no tagger.
  virtual bool learns_tags() const { return false; }
  virtual bool reads_tags() const { return true; }

  // False if its parser sets phrases itself, rather than through the reduction.
  virtual bool finds_arcs() const { return true; }
  // Whether its parser obeys the Constraints of its scheme, so that they are to be learnt.
  virtual bool obeys_constraints() const { return false; }
};

const ParserMethod& ParserMethodOf(const Spec& spec);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_PARSER_METHOD_H_
