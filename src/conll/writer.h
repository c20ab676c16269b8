#ifndef ARCWISE_CONLL_WRITER_H_
#define ARCWISE_CONLL_WRITER_H_

#include <span>
#include <string>

#include "conll/sentence.h"

namespace arcwise {

// Appends sentences in the columns of the files that they came from, with HEAD and DEPREL added at
// the right of a file that had no HEAD. What was read from a well-formed file comes back unchanged.
void WriteSentences(std::span<const Sentence> sentences, std::string& text);

// Removes the gold syntax that a parser does not overwrite: DEPS, empty nodes, and CoNLL-X's PHEAD
// and PDEPREL.
void RemoveEnhancedGraph(Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_WRITER_H_
