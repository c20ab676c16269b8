#ifndef ARCWISE_DEPENDENCY_TRACING_H_
#define ARCWISE_DEPENDENCY_TRACING_H_

#include <optional>
#include <string_view>
#include <vector>

#include "dependency/annotator.h"
#include "text/tagging/trellis.h"

namespace arcwise {

// A sentence, and how it came by its tree or its tags.
struct TracedSentence {
  Sentence parsed;
  std::optional<Sentence> gold = {};
  Trace trace = {};
  bool has_too_many_roots = false;  // For the model, in the gold tree. No step is then judged.
  std::vector<Trellis> trellises = {};
};

// If every word of `sentence` has a head, that is the gold tree, and it must be a tree. Phrases are
// traced as their arcs. With `retags`, the model sees the words alone.
TracedSentence TraceParse(Annotator& annotator, Sentence sentence, bool retags = false);

// `system` is a value of the setting of that name. The sentence is a tree.
TracedSentence TraceGoldMoves(std::string_view system, const Sentence& sentence);

// Tags the sentence afresh. Fails unless the model has a tagger that decodes by Viterbi.
TracedSentence TraceTags(const ParserModel& model, const Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_TRACING_H_
