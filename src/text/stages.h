#ifndef ARCWISE_TEXT_STAGES_H_
#define ARCWISE_TEXT_STAGES_H_

#include <memory>

#include "model/archive.h"
#include "text/lemmatizing/lemmatizer.h"
#include "text/tagging/tagger.h"
#include "text/tokenizing/tokenizer.h"

namespace arcwise {

// What a pipeline has besides its parser.
struct TextStages {
  // The keys of their entries in an archive, and of no others, start with this.
  static constexpr std::string_view kPrefix = "text/";

  static bool AreIn(const Archive& archive) { return archive.Has(Tokenizer::kTemplatesKey); }

  // The archive outlives the stages.
  explicit TextStages(const Archive& archive)
      : tokenizer(archive), tagger(Tagger::Load(archive)), lemmatizer(archive) {}

  Tokenizer tokenizer;
  std::unique_ptr<const Tagger> tagger;  // Null where the parser tags.
  Lemmatizer lemmatizer;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_STAGES_H_
