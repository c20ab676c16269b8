#ifndef ARCWISE_TEXT_TOKENIZING_TOKENIZED_CHUNK_H_
#define ARCWISE_TEXT_TOKENIZING_TOKENIZED_CHUNK_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "conll/block.h"
#include "text/tokenizing/passages.h"
#include "text/tokenizing/tokenizer.h"

namespace arcwise {

struct TextOptions {
  TextMode mode = TextMode::kRaw;
  bool offsets = false;        // Whether MISC gives each token's TokenRange, in characters.
  bool has_documents = false;  // Whether a document may start right after a passage.
  bool names_files = false;    // Whether the first sentence of each file says "# source = FILE".
};

// A chunk with its tokens. Its sentences can be numbered once those before it are counted.
class TokenizedChunk {
 public:
  // A passage that is not UTF-8 is an error or, if `skipped` is given, is noted there and left out.
  // The worker's tokeniser outlives the object.
  TokenizedChunk(Chunk chunk, const TextOptions& options, Tokenizer::Worker& worker,
                 Skipped* skipped);
  TokenizedChunk(const TokenizedChunk&) = delete;
  TokenizedChunk& operator=(const TokenizedChunk&) = delete;

  int64_t sentences() const { return sentences_; }

  // CoNLL-U with the forms, "# sent_id" from `first_id` on, "# text", and in MISC all that it takes
  // to rebuild the text exactly.
  std::shared_ptr<const Block> ToBlock(int64_t first_id) const;

 private:
  Chunk chunk_;
  TextOptions options_;
  TokenList list_;
  int64_t sentences_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKENIZED_CHUNK_H_
