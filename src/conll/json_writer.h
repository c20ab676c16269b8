#ifndef ARCWISE_CONLL_JSON_WRITER_H_
#define ARCWISE_CONLL_JSON_WRITER_H_

#include <span>
#include <string>

#include "conll/sentence.h"

namespace arcwise {

// Appends a line of JSON for each sentence that has words. docs/text.md describes the object.
void WriteJsonLines(std::span<const Sentence> sentences, std::string& text);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_JSON_WRITER_H_
