#ifndef ARCWISE_BRACKETS_WRITER_H_
#define ARCWISE_BRACKETS_WRITER_H_

#include <span>
#include <string>

#include "conll/sentence.h"

namespace arcwise {

// Appends a line for each sentence's tree. One with no words is "(())". A bracket in a word becomes
// -LRB- or -RRB-, and a space an underscore. A blank tag is written XX.
void WriteBrackets(std::span<const Sentence> sentences, std::string& text);

// Appends a word or a label as a tree can hold it.
void AppendAtom(std::string_view atom, std::string& text);

}  // namespace arcwise

#endif  // ARCWISE_BRACKETS_WRITER_H_
