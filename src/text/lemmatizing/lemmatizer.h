#ifndef ARCWISE_TEXT_LEMMATIZING_LEMMATIZER_H_
#define ARCWISE_TEXT_LEMMATIZING_LEMMATIZER_H_

#include <optional>
#include <string>
#include <vector>

#include "text/lemmatizing/lemma_ranking.h"

namespace arcwise {

// Gives a tagged word the lemma that it had in training. For a new word, or one that had several,
// a perceptron ranks the rules that apply.
class Lemmatizer {
 public:
  static constexpr std::string_view kTemplatesKey = "text/lemmatizer/templates";
  static constexpr std::string_view kWeightsKey = "text/lemmatizer/weights";

  // Without rules, as from a treebank that has no lemmas, it leaves LEMMA blank.
  explicit Lemmatizer(const Archive& archive);

  // The workspace of one thread. It must not outlive its lemmatiser.
  class Worker {
   public:
    explicit Worker(const Lemmatizer& lemmatizer)
        : lemmatizer_(lemmatizer), tables_(lemmatizer.tables_), ranking_(tables_) {}

    // Fills each blank lemma of a tagged sentence. Their text then lies in the sentence.
    void Fill(Sentence& sentence);

   private:
    // Spares the frequent words all look-ups.
    struct Recent {
      uint64_t key = 0;
      int rule = LemmaTables::kNoRule;
    };

    int RuleFor(const LemmaKeys& keys, std::span<const Word> words, int index);

    const Lemmatizer& lemmatizer_;
    const LemmaTables& tables_;
    LemmaRanking ranking_;
    std::vector<Recent> recent_ = std::vector<Recent>(8192);
    std::string buffer_;
  };

 private:
  LemmaTables tables_;
  std::optional<LinearModel> ranker_;  // Format version 1 has none.
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_LEMMATIZING_LEMMATIZER_H_
