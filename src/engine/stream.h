#ifndef ARCWISE_ENGINE_STREAM_H_
#define ARCWISE_ENGINE_STREAM_H_

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "conll/block.h"
#include "dependency/annotator_pool.h"
#include "text/tokenizing/tokenized_chunk.h"

namespace arcwise {

// Whole sentences of one input, few enough for one thread.
struct InputPart {
  // It is either plain text or CoNLL, unless it could not be read and has an error.
  std::optional<Chunk> chunk = {};
  std::shared_ptr<const Block> block = {};

  size_t input = 0;       // The sentences of each input are numbered from 1.
  size_t first_byte = 0;  // Where it starts in an input that lies in memory.
  size_t first_character = 0;
  std::string document =
      {};  // The id of the one that it starts within, where that is kept track of.

  // The stream fills these. No part's result depends on another part.
  std::unique_ptr<TokenizedChunk> tokens = {};
  int64_t first_id = 1;
  std::vector<Sentence> sentences = {};
  Skipped skipped = {};
  std::exception_ptr error = {};
};

// The way that all input takes, from a file, a pipe or memory: it is tokenised, tagged, parsed and
// rendered on all threads, and delivered in order. Only a few parts are held at a time.
struct Stream {
  // Gives the parts that one thread takes together, and is called on that thread.
  using Group = std::move_only_function<std::vector<InputPart>()>;
  // Hands over what was rendered of one part.
  using Delivery = std::move_only_function<void()>;

  std::function<Group()> read;                 // In order. Gives null at the end.
  std::function<Delivery(InputPart&)> render;  // On any thread, once the part is parsed.

  // Takes the place of the delivery of a part that has an error, in order.
  std::function<void(const InputPart&)> fail = [](const InputPart& part) {
    std::rethrow_exception(part.error);
  };

  std::function<void()> poll = [] {};  // On the present thread. It may throw to stop the stream.
  int threads = 0;                     // As for WithThreads().

  TextOptions text = {};
  bool skips_invalid = false;  // Whether an invalid sentence is noted and passed through.
  bool retags = false;         // Whether to predict tags and lemmas even where the input has them.

  // At most one of these: see dependency/confidence.h and dependency/ranking.h. Ranking needs
  // groups of one part.
  bool gives_confidence = false;
  int ranks = 0;
};

void ParseStream(AnnotatorPool& annotators, const Stream& stream);

// For CoNLL or brackets that have their trees already. A sentence that is no tree is invalid.
void ReadStream(const Stream& stream);

// A group of one part.
Stream::Group GroupOf(InputPart part);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_STREAM_H_
