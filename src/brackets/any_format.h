#ifndef ARCWISE_BRACKETS_ANY_FORMAT_H_
#define ARCWISE_BRACKETS_ANY_FORMAT_H_

#include <functional>
#include <generator>
#include <memory>
#include <vector>

#include "conll/block.h"
#include "io/inputs.h"

namespace arcwise {

// Sentences in CoNLL or in brackets, whichever the first file has.

// Gives each block in turn, and then null. Fails at once if a file is missing.
std::function<std::shared_ptr<const Block>()> BlocksOf(Inputs inputs);

std::vector<Sentence> SentencesOf(const std::shared_ptr<const Block>& block,
                                  Skipped* skipped = nullptr);

// Holds one block at a time. Only empty brackets, which stand for a sentence that was not parsed,
// have no words.
std::generator<Sentence> SentencesOf(Inputs inputs);

}  // namespace arcwise

#endif  // ARCWISE_BRACKETS_ANY_FORMAT_H_
