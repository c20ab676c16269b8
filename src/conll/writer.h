#ifndef ARCWISE_CONLL_WRITER_H_
#define ARCWISE_CONLL_WRITER_H_

#include <optional>
#include <span>
#include <string>

#include "conll/layout.h"
#include "conll/sentence.h"

namespace arcwise {

// Appends sentences in `layout`, or else in the columns of the files that they came from. HEAD and
// DEPREL are added at the right if they are missing. What was read from a well-formed file comes
// back unchanged. Fails if the layout has no place for a column of CoNLL-U Plus.
void WriteSentences(std::span<const Sentence> sentences, std::string& text,
                    const std::optional<Layout>& layout = {});

}  // namespace arcwise

#endif  // ARCWISE_CONLL_WRITER_H_
