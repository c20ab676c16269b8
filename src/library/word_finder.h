#ifndef ARCWISE_LIBRARY_WORD_FINDER_H_
#define ARCWISE_LIBRARY_WORD_FINDER_H_

#include <span>
#include <string_view>

#include "arcwise/sentence.h"
#include "conll/sentence.h"

namespace arcwise {

// Finds words again in the text that they were cut from, where only spaces part the tokens.
class WordFinder {
 public:
  // Starts at a place in the text, given both ways.
  WordFinder(std::string_view text, size_t byte, size_t character)
      : text_(text), byte_(byte), character_(character) {}

  // Sets the offsets of `words`, which are those of the next sentence of the text.
  void Locate(const Sentence& sentence, std::span<v1::Word> words);

 private:
  v1::Offsets Pass(size_t bytes);

  std::string_view text_;
  size_t byte_;
  size_t character_;
};

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_WORD_FINDER_H_
