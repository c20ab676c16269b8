#ifndef ARCWISE_SEQ2SEQ_SEARCH_H_
#define ARCWISE_SEQ2SEQ_SEARCH_H_

#include <span>
#include <vector>

#include "seq2seq/decoder.h"
#include "seq2seq/symbols.h"

namespace arcwise::nn {

// The best sequence for each of some sentences, whose paths have been started. A free search is
// greedy, and stops at the end symbol or at three times the sentence's length.
std::vector<SequenceTree> FindSequences(SymbolDecoder::Paths& paths, const Symbols& symbols,
                                        std::span<const int> lengths, int beam, bool constrains);

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_SEARCH_H_
