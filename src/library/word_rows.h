#ifndef ARCWISE_LIBRARY_WORD_ROWS_H_
#define ARCWISE_LIBRARY_WORD_ROWS_H_

#include <span>
#include <string>
#include <string_view>

#include "conll/sentence.h"

namespace arcwise {

// Writes CSV with a row for each word. A blank cell is empty.
struct WordRows {
  std::string Header() const;

  // `documents` has one for each sentence.
  void Append(std::span<const Sentence> sentences, std::span<const std::string_view> documents,
              std::string& text) const;

  bool has_offsets;
  bool has_confidence;
  bool has_ranks;
};

// Its "# sent_id", or else the line on which it starts.
std::string IdOfSentence(const Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_WORD_ROWS_H_
