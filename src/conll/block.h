#ifndef ARCWISE_CONLL_BLOCK_H_
#define ARCWISE_CONLL_BLOCK_H_

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "conll/layout.h"
#include "conll/sentence.h"

namespace arcwise {

// Whole sentences of a file, as text. Blocks can be split into sentences on any thread.
struct Block {
  std::string text;  // Ends with a line feed.
  std::string file;
  int64_t first_line = 1;
  Layout layout = Layout::Conllu();
  bool has_brackets = false;  // Rather than columns: see brackets/reader.h.
};

// The message for each invalid sentence that was skipped.
using Skipped = std::vector<std::string>;

// The sentences of a block. Checks the rows but not the trees. An invalid sentence is an error or,
// if `skipped` is given, is noted there and becomes a sentence of no words that keeps its lines.
std::vector<Sentence> ReadSentences(const std::shared_ptr<const Block>& block,
                                    Skipped* skipped = nullptr);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_BLOCK_H_
