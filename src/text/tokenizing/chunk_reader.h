#ifndef ARCWISE_TEXT_TOKENIZING_CHUNK_READER_H_
#define ARCWISE_TEXT_TOKENIZING_CHUNK_READER_H_

#include <optional>

#include "conll/block_reader.h"
#include "io/text_input.h"
#include "text/tokenizing/passages.h"

namespace arcwise {

// Cuts files of plain text into chunks, in one forward pass.
class ChunkReader {
 public:
  // Fails at once if a file is missing or the encoding is unknown. The tables outlive the reader.
  ChunkReader(Inputs inputs, const TokenizerTables& tables, TextMode mode);

  // The passages that are ready, waiting only if there are none. Nothing after the last file.
  std::optional<Chunk> Next();

 private:
  size_t ChunkBytes() const;
  bool IsPaused();

  Inputs inputs_;
  size_t next_file_ = 0;
  std::unique_ptr<TextInput> input_;  // Null once its end was read.
  PassageCutter cutter_;
  size_t bytes_given_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_CHUNK_READER_H_
