#ifndef ARCWISE_DEPENDENCY_ANNOTATOR_H_
#define ARCWISE_DEPENDENCY_ANNOTATOR_H_

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "conll/block.h"
#include "conll/canonical.h"
#include "dependency/parser_model.h"
#include "dependency/phrases/reduction.h"
#include "dependency/tag_check.h"
#include "text/lemmatizing/lemmatizer.h"
#include "text/tagging/tagger.h"
#include "text/tokenizing/tokenized_chunk.h"

namespace arcwise {

// Annotates on the calling thread. Each thread needs its own; all may share one model.
class Annotator {
 public:
  explicit Annotator(ParserModel model);

  const ParserModel& model() const { return model_; }

  // Fails if the sentences have tags of another set. One that lacks the tags that the parser needs
  // is an error too or, if `skipped` is given, is noted there.
  void Check(std::span<const Sentence> sentences, Skipped* skipped = nullptr) const {
    tag_check_.Check(sentences, skipped);
  }

  // Sets HEAD and DEPREL, or else the phrases, whose text then lies in the model, and removes what
  // describes an earlier tree. A pipeline first fills the blank tags and lemmas of each sentence in
  // which some word has no UPOS. A sentence that lacks tags is left as it is.
  void Parse(std::span<Sentence> sentences);

  // The same, but `parse` is what puts the parser to work, on each run of sentences.
  using Step = std::function<void(Parser::Worker& parser, std::span<Sentence> sentences)>;
  void Annotate(std::span<Sentence> sentences, const Step& parse);

  // For a model of phrases, turns any arcs that the parser gave into those.
  void RestorePhrases(Sentence& sentence);

  // These fail unless the model is a pipeline and the text is UTF-8. The sentences have no tags
  // yet.
  std::vector<Sentence> Tokenize(std::string text, const TextOptions& options = {});
  std::unique_ptr<TokenizedChunk> Tokenize(Chunk chunk, const TextOptions& options,
                                           Skipped* skipped = nullptr);

 private:
  void ParseTagged(std::span<Sentence> sentences, const Step& parse);

  ParserModel model_;
  TagCheck tag_check_;
  Canonicalizer canonicalizer_;
  PhraseBuilder phrase_builder_;
  std::unique_ptr<Parser::Worker> parser_;
  std::unique_ptr<Tagger::Worker> tagger_;          // Null if the model has none.
  std::unique_ptr<Lemmatizer::Worker> lemmatizer_;  // The same.
  std::unique_ptr<Tokenizer::Worker> tokenizer_;    // Null until it is needed.
};

// Blanks LEMMA, UPOS, XPOS and FEATS, so that they are predicted.
void RemoveTags(std::span<Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_ANNOTATOR_H_
