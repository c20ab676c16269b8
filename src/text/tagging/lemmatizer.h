#ifndef ARCWISE_TEXT_TAGGING_LEMMATIZER_H_
#define ARCWISE_TEXT_TAGGING_LEMMATIZER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"
#include "model/archive.h"
#include "model/hashed_table.h"

namespace arcwise {

// Turns a form into its lemma by changing its ending, after changing its case or not.
struct LemmaRule {
  enum Case { kKept, kLower, kCapitalized };

  Case letter_case = kKept;
  std::string_view old_ending;
  std::string_view new_ending;

  // As a model holds it: the three members with tabs between. The rule is a view of the name.
  static LemmaRule FromName(std::string_view name);
  std::string Name() const;
};

// The ways to describe a tagged word, from the most specific, its form and all its tags, through
// ever shorter endings, to its UPOS alone.
class LemmaContexts {
 public:
  static constexpr int kWholeWordLevels = 4;
  static constexpr int kLongestEnding = 7;
  static constexpr int kLevels = kWholeWordLevels + 2 * (kLongestEnding + 1);

  // `buffer` must not change while the object is in use.
  LemmaContexts(const Word& word, std::string& buffer);

  uint64_t Key(int level) const;

  // What the rule keeps of the form, if it applies. Any capital is still to be added.
  std::optional<std::string_view> Stem(const LemmaRule& rule) const;

 private:
  std::string_view form_;
  std::string_view lower_;
  uint64_t coarse_tag_;
  uint64_t whole_tag_;
  uint64_t casing_;
};

// A decision list: a word takes the rule of the most specific of its contexts that has one.
class Lemmatizer {
 public:
  static constexpr std::string_view kRulesKey = "text/lemmatizer/rules";
  static constexpr std::string_view kContextsKey = "text/lemmatizer/contexts";

  // The archive outlives the lemmatiser. Without rules, as from a treebank that has no lemmas, it
  // leaves LEMMA blank.
  explicit Lemmatizer(const Archive& archive);

  // The workspace of one thread. It must not outlive its lemmatiser.
  class Worker {
   public:
    explicit Worker(const Lemmatizer& lemmatizer) : lemmatizer_(lemmatizer) {}

    // Fills each blank lemma of a tagged sentence. Their text then lies in the sentence.
    void Fill(Sentence& sentence);

   private:
    // Spares the frequent words a walk down the list.
    struct Recent {
      uint64_t key = 0;
      const LemmaRule* rule = nullptr;
    };

    void AppendLemma(const Word& word, std::string& text);

    const Lemmatizer& lemmatizer_;
    std::vector<Recent> recent_ = std::vector<Recent>(4096);
    std::string buffer_;
  };

 private:
  // Null if none applies.
  const LemmaRule* RuleFor(const LemmaContexts& contexts) const;

  std::vector<LemmaRule> rules_;
  HashedTable rule_of_context_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_LEMMATIZER_H_
