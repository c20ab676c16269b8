#include "conll/tokens.h"
#include "dependency/annotator.h"
#include "engine/families.h"
#include "fuzz.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  static Annotator annotator(
      ParserModel(LoadModel(Archive::Open(ARCWISE_SOURCE_DIR "/tests/models/v2-pipeline.model"))));
  const TextOptions options = {.mode = static_cast<TextMode>(bytes.size() % 3), .offsets = true};
  std::vector<Sentence> sentences = annotator.Tokenize(std::string(bytes), options);
  annotator.Parse(sentences);

  // The tokens are pieces of the text, in order.
  size_t offset = 0;
  for (const Sentence& sentence : sentences) {
    for (const SurfaceToken& token : TokensOf(sentence)) {
      Expect(IsCell(token.cells->form));
      for (const std::string_view piece : Split(token.cells->form, " ")) {
        offset = bytes.find(piece, offset);
        Expect(offset != std::string_view::npos);
        offset += piece.size();
      }
    }
  }
}

}  // namespace arcwise
