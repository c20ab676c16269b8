#ifndef ARCWISE_BRACKETS_READER_H_
#define ARCWISE_BRACKETS_READER_H_

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "conll/block.h"
#include "io/inputs.h"

namespace arcwise {

// Penn brackets: trees on one line or many, with or without an outer ROOT, TOP or unlabelled
// bracket. Between trees, a line that starts with #, ;, *x* or < is a comment.

// Nothing recurses, so this is the only bound on nesting.
inline constexpr int kMostPhrases = 30000;
inline constexpr size_t kLongestTreeBytes = size_t{4} << 20;

// Whether a file that starts with this text holds brackets.
bool StartsWithTree(std::string_view text);

// Cuts files into blocks of whole trees, in one forward pass.
class BracketBlockReader {
 public:
  // Fails at once if a file is missing or the encoding is unknown.
  explicit BracketBlockReader(Inputs inputs);

  // The trees that are ready, without waiting for more, or null after the last file.
  std::shared_ptr<const Block> Next();

 private:
  Inputs inputs_;
  size_t next_file_ = 0;
  std::unique_ptr<TextInput> input_;
  std::string name_;
  std::string pending_;
  int64_t line_ = 1;
};

// The trees of a block, without their traces and any phrase that has no words. An invalid tree is
// an error or, if `skipped` is given, is noted there and becomes a sentence of no words.
std::vector<Sentence> ReadBrackets(const std::shared_ptr<const Block>& block,
                                   Skipped* skipped = nullptr);

// Gives `take` the trees of some files, a block at a time. Fails if there are none.
void ForEachBracketBlock(const Inputs& inputs, Skipped* skipped,
                         const std::function<void(std::vector<Sentence>)>& take);

// All of those trees.
std::vector<Sentence> ReadBrackets(const Inputs& inputs, Skipped* skipped = nullptr);

}  // namespace arcwise

#endif  // ARCWISE_BRACKETS_READER_H_
