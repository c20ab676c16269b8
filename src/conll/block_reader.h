#ifndef ARCWISE_CONLL_BLOCK_READER_H_
#define ARCWISE_CONLL_BLOCK_READER_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "conll/block.h"
#include "io/inputs.h"
#include "io/text_input.h"

namespace arcwise {

// The one layout in which to write the sentences of several inputs: theirs if they agree, and
// otherwise CoNLL-U, as also if one is a pipe, which cannot be looked at beforehand. Nothing for a
// single input.
std::optional<Layout> CommonLayout(const Inputs& inputs);

// The most bytes between two blank lines.
inline constexpr size_t kLongestSentenceBytes = size_t{16} << 20;

// Cuts files into blocks at blank lines, in one forward pass. Each file has its own layout.
class BlockReader {
 public:
  // Fails at once if a file is missing or the encoding is unknown.
  explicit BlockReader(Inputs inputs);

  // The sentences that are ready, without waiting for more, or null after the last file.
  std::shared_ptr<const Block> Next();

 private:
  std::string ReadWholeSentences();
  void DetectLayout(std::string_view text);

  Inputs inputs_;
  size_t next_file_ = 0;
  std::unique_ptr<TextInput> input_;
  std::string name_;
  std::string pending_;
  int64_t line_ = 1;
  bool is_from_spreadsheet_ = false;
  std::optional<Layout> layout_;
};

}  // namespace arcwise

#endif  // ARCWISE_CONLL_BLOCK_READER_H_
