#ifndef ARCWISE_TEXT_LEMMATIZING_LEMMA_RANKING_H_
#define ARCWISE_TEXT_LEMMATIZING_LEMMA_RANKING_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "linear/feature_file.h"
#include "linear/linear_model.h"
#include "text/lemmatizing/lemma_tables.h"

namespace arcwise {

// The templates that a new lemmatiser is trained with, and the means to read any lemmatiser's.
std::string_view LemmaTemplates();
const Notation& LemmaNotation();
Templates ReadLemmaTemplates(std::string_view text, std::string_view name);

// Notes in `witnesses` what a word with this lemma shows.
void NoteLemma(const LemmaKeys& keys, std::string_view lemma, HashedTable& witnesses);

// The lemmas that a word might have, and their scores, for one thread (after Müller et al. 2015).
class LemmaRanking {
 public:
  // The tables outlive the object.
  explicit LemmaRanking(const LemmaTables& tables) : tables_(tables) { no_words_.Clear(); }

  // Whether the word has had several lemmas with these same tags, so that its neighbours decide.
  bool IsAmbiguous(const LemmaKeys& keys) const {
    return !tables_.Candidates(keys.Key(LemmaKeys::kLowerWithTags)).empty();
  }

  // `keys` are those of the word at `index`. The scores last until the next call, and may be none.
  std::span<float> Score(const LinearModel& model, const LemmaKeys& keys,
                         std::span<const Word> words, int index);

  int RuleOf(int item) const { return rules_[item]; }
  const WordTable& words() const { return no_words_; }
  const Items& items() const { return items_; }

 private:
  struct Context {
    uint32_t form = 0;
    uint32_t previous = 0;
    std::array<uint32_t, 2> next = {};
    std::array<uint32_t, 2> next_tags = {};
  };

  Context ContextOf(const LemmaKeys& keys, std::span<const Word> words, int index);
  void Add(int number, const LemmaKeys& keys, const Context& context);

  const LemmaTables& tables_;
  WordTable no_words_{WordNeeds()};
  Items items_{LemmaNotation()};
  ClassScores scores_;
  std::vector<int> rules_;
  std::array<uint32_t, 5> suffixes_ = {};
  std::string lemma_;
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_LEMMATIZING_LEMMA_RANKING_H_
