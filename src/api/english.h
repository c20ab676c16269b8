#ifndef ARCWISE_API_ENGLISH_H_
#define ARCWISE_API_ENGLISH_H_

#include <span>
#include <string>

#include "api/model.h"
#include "conll/sentence.h"
#include "model/vocabulary.h"

namespace arcwise {

// Keeps an English pipeline that nobody chose from parsing another language.
class EnglishCheck {
 public:
  explicit EnglishCheck(Model model) : model_(std::move(model)) {}

  // Takes the sentences of one text, in order. Only the first few thousand words count.
  void Add(const Sentence& sentence);

  // Fails if those are enough to judge, and have both few words that the model knows and few of
  // those that no English prose can do without.
  void Judge() const;

  // Does both for the next block of some files, each of which is a text.
  void Inspect(std::span<const Sentence> sentences);

 private:
  struct Sample {
    std::string file;
    int words = 0;
    int known = 0;
    int function_words = 0;
    Vocabulary different;
  };

  void Count(std::string_view form);

  Model model_;
  Sample sample_;
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_API_ENGLISH_H_
