#ifndef ARCWISE_PUBLIC_PIECES_H_
#define ARCWISE_PUBLIC_PIECES_H_

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "api/model.h"
#include "arcwise/input.h"
#include "arcwise/sentence.h"
#include "conll/block.h"
#include "public/word_finder.h"
#include "text/tokenized_chunk.h"

namespace arcwise {

// Whole sentences of an input, few enough for one thread, on their way to being parsed.
struct InputPiece {
  size_t input = 0;   // Its number among the inputs that are parsed together.
  size_t weight = 0;  // As WeightOf() counts.

  // Plain text is a chunk at first, and then tokens.
  std::optional<Chunk> chunk = {};
  std::unique_ptr<TokenizedChunk> tokens = {};
  std::optional<WordFinder> finder = {};
  int64_t first_id = 1;

  std::shared_ptr<const Block> block = {};
  std::vector<v1::Sentence> sentences = {};
  std::exception_ptr error = {};
};

// About how many words an input has, and never 0.
size_t WeightOf(const v1::Input& input);

TextMode ModeOf(v1::TextMode mode);

// The input outlives its pieces.
std::vector<InputPiece> CutIntoPieces(const v1::Input& input, const Model& model, TextMode mode);

}  // namespace arcwise

#endif  // ARCWISE_PUBLIC_PIECES_H_
