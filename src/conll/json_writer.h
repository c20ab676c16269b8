#ifndef ARCWISE_CONLL_JSON_WRITER_H_
#define ARCWISE_CONLL_JSON_WRITER_H_

#include <span>
#include <string>

#include "conll/sentence.h"

namespace arcwise {

// Appends a line of JSON for each sentence that has words. docs/text.md describes the object.
// If there are `documents`, each sentence has the id of its own there, or an empty one.
void WriteJsonLines(std::span<const Sentence> sentences, std::string& text,
                    std::span<const std::string_view> documents = {});

}  // namespace arcwise

#endif  // ARCWISE_CONLL_JSON_WRITER_H_
