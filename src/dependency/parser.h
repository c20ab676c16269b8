#ifndef ARCWISE_DEPENDENCY_PARSER_H_
#define ARCWISE_DEPENDENCY_PARSER_H_

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "conll/sentence.h"
#include "model/insight.h"
#include "model/predictor.h"

namespace arcwise {

// A trained parser of any family. It is immutable, so threads share it; each has its own Worker.
class Parser : public Predictor {
 public:
  // The workspace of one thread. It must not outlive its parser.
  class Worker {
   public:
    virtual ~Worker() = default;

    // A parser of phrases may set those of each sentence. Any other sets the head and deprel of
    // every word, and reads neither, nor DEPS or MISC. Every sentence has a word, and together they
    // have a few thousand unless one is longer. Each result is a tree that follows the Scheme, and
    // does not depend on the other sentences or on earlier calls.
    virtual void Parse(std::span<Sentence> sentences) = 0;

    // The rest parse alike, and tell more.

    // There are margins for each sentence, which come at their defaults.
    virtual void ParseWithMargins(std::span<Sentence> sentences, std::span<Margins> /*margins*/) {
      Parse(sentences);
    }

    // `gold` has heads alone, or is null.
    virtual Trace Explain(Sentence& sentence, const Tree* gold) = 0;

    // If the parser ranks(): the tree of Parse(), and then the next best, `count` in all or more if
    // it can. A larger count finds all that a smaller one does.
    virtual std::vector<ScoredTree> Rank(const Sentence& /*sentence*/, int /*count*/) { return {}; }
  };

  // The tags without which the parser would give poor trees. Input that lacks them is refused.
  // A parser that tags needs none, but those that are given must be its own.
  enum class Needs { kNothing, kOwnTagsOrNone, kCoarseTags, kFineTags };

  virtual std::unique_ptr<Worker> NewWorker() const = 0;
  virtual Needs needs() const = 0;
  virtual bool gives_labels() const = 0;
  virtual bool ranks() const { return false; }
  virtual bool reads_feats() const { return true; }

  // For a perceptron, the heaviest first. It keeps hashes alone, and finds their names in the
  // `sentences` that it was trained on.
  virtual std::vector<WeightedFeature> HeaviestFeatures(std::span<const Sentence> /*sentences*/,
                                                        int /*count*/) const {
    return {};
  }
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_PARSER_H_
