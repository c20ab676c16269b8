#ifndef ARCWISE_LIBRARY_BATCH_H_
#define ARCWISE_LIBRARY_BATCH_H_

#include <exception>
#include <span>
#include <vector>

#include "arcwise/model.h"

namespace arcwise {

// About how many words a thread takes at a time.
inline constexpr size_t kWordsInGroup = 2000;

// The sentences of one input, or the first error in it.
struct Outcome {
  std::vector<v1::Sentence> Take() && {
    if (error) std::rethrow_exception(error);
    return std::move(sentences);
  }

  std::vector<v1::Sentence> sentences;
  std::exception_ptr error;
};

// Parses inputs of any size: long ones are shared among the threads, and short ones are parsed
// together, which fills the vector lanes. No outcome depends on another input.
std::vector<Outcome> ParseBatch(const v1::Model& model, std::span<const v1::Input> inputs,
                                const v1::ParseOptions& options);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_BATCH_H_
