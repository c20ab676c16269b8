#ifndef ARCWISE_ENGINE_ENGLISH_H_
#define ARCWISE_ENGINE_ENGLISH_H_

#include <span>
#include <string>

#include <absl/container/flat_hash_set.h>
#include "conll/sentence.h"
#include "dependency/parser_model.h"

namespace arcwise {

// Keeps an English pipeline that nobody chose from parsing another language.
class EnglishCheck {
 public:
  // The model outlives the check.
  explicit EnglishCheck(const ParserModel& model) : model_(model) {}

  // Takes the next sentences of some files, each of which is judged by its first few thousand
  // words. Fails if those are enough to judge, and have both few words that the model knows and few
  // of those that no English prose can do without.
  void Inspect(std::span<const Sentence> sentences);

  // Whether a whole text has too few words to be judged.
  static bool IsTooShort(std::span<const Sentence> text);

 private:
  struct Sample {
    std::string file;
    int words = 0;
    int known = 0;
    int function_words = 0;
    absl::flat_hash_set<uint64_t> different = {};  // Only as many as it takes to judge.
  };

  void Count(std::string_view form);
  void Judge() const;

  const ParserModel& model_;
  Sample sample_;
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_ENGLISH_H_
