#ifndef ARCWISE_TEXT_TAGGING_TAGGER_H_
#define ARCWISE_TEXT_TAGGING_TAGGER_H_

#include <memory>
#include <span>
#include <string_view>

#include "conll/sentence.h"
#include "model/archive.h"
#include "text/tagging/trellis.h"

namespace arcwise {

// Predicts UPOS, XPOS and FEATS. It is immutable, so threads share it; each has its own Worker.
class Tagger {
 public:
  // The workspace of one thread. It must not outlive its tagger.
  class Worker {
   public:
    virtual ~Worker() = default;

    // Fills the blank tag columns of each word, in keeping with the others where it can. Their text
    // then lies in the tagger. No sentence's tags depend on the others.
    virtual void Fill(std::span<Sentence* const> sentences) = 0;

    // Fills one sentence alike, and gives a trellis for each pass.
    virtual std::vector<Trellis> Explain(Sentence& sentence) = 0;
  };

  // The entry of an archive that says which kind of tagger it holds.
  static constexpr std::string_view kKindKey = "text/tagger/kind";

  // Null if the archive holds no tagger. The archive outlives the tagger, and is not trusted.
  static std::unique_ptr<Tagger> Load(const Archive& archive);

  virtual ~Tagger() = default;
  virtual std::unique_ptr<Worker> NewWorker() const = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_TAGGER_H_
