#include <array>
#include <cstring>

#include "base/hash.h"
#include "classification/classifier.h"
#include "conll/reader.h"
#include "dependency/confidence.h"
#include "dependency/tracing.h"
#include "engine/families.h"
#include "engine/stream.h"
#include "fuzz.h"

namespace arcwise {
namespace {

// Mends the size and the checksum in the header, so that the loader reads on past them.
std::string Sealed(std::string_view bytes) {
  constexpr size_t kHeaderSize = 32;
  std::string sealed(bytes);
  if (bytes.size() < kHeaderSize) return sealed;
  const std::array<uint64_t, 2> seal = {bytes.size(), Hash(bytes.substr(kHeaderSize))};
  std::memcpy(&sealed[kHeaderSize - sizeof seal], seal.data(), sizeof seal);
  return sealed;
}

}  // namespace

void Fuzz(std::string_view bytes) {
  const Model any = LoadModel(Archive::FromBytes(Sealed(bytes), "model"));
  any.predictor().Describe();
  if (!ParserModel::Fits(any)) {
    Expect(
        !Classifier::Of(any).ScoreAll(std::array<std::string_view, 2>{"", "what a day"}).empty());
    Classifier::Of(any).Explain("what a day", 0);
    return;
  }
  const ParserModel model(any);
  std::vector<Sentence> sentences = ReadConllu(
      "1\tThe\tthe\tDET\tDT\t_\t_\t_\t_\t_\n"
      "2\tgate\tgate\tNOUN\tNN\tNumber=Sing\t_\t_\t_\t_\n"
      "3\tshuts\tshut\tVERB\tVBZ\t_\t_\t_\t_\t_\n"
      "4\t.\t.\tPUNCT\t.\t_\t_\t_\t_\t_\n");
  Annotator annotator(model);
  TraceParse(annotator, sentences[0]);
  annotator.Parse(sentences);
  if (model.scheme().has_phrases()) return Expect(sentences[0].has_phrases);
  for (const Word& word : sentences[0].words) Expect(word.head >= 0 && word.head <= 4);
  Expect(FindCycle(HeadsOf(sentences[0])) == 0);

  if (model.is_pipeline()) sentences = annotator.Tokenize("The gate doesn't shut. Why?");
  ParseWithConfidence(annotator, {{1, 1}, {0, 1, 1, 1}}, sentences);
  model.parser().Embeddings();
  HeaviestFeaturesIn(model.archive());
  CalibrationOf(model);
}

}  // namespace arcwise
