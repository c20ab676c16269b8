#include "encoder/word_vectors.h"

#include <cmath>

#include "absl/container/flat_hash_set.h"
#include "base/error.h"
#include "base/unicode.h"
#include "encoder/vector_file.h"

namespace arcwise::nn {
namespace {

// The root mean square of the scaled values: about what learned embeddings grow to.
constexpr double kSpread = 0.3;

Matrix Scaled(std::span<const float> values, int size) {
  double squares = 0;
  for (const double value : values) squares += value * value;
  const double spread = std::sqrt(squares / static_cast<double>(values.size()));
  const double scale = spread > 0 ? kSpread / spread : 1;
  Matrix vectors(static_cast<int>(values.size() / size), size);
  std::ranges::transform(values, vectors.values().begin(),
                         [&](float value) { return static_cast<float>(value * scale); });
  return vectors;
}

}  // namespace

Matrix ReadWordVectors(std::span<const Sentence> sentences, const InputSettings& settings,
                       Lexicon& lexicon, std::vector<std::string>& forms) {
  std::string buffer;
  const auto feature_of = [&](std::string_view form) {
    return Feature(kLowercase, Lowercase(form, buffer));
  };
  absl::flat_hash_set<uint64_t> trained;
  ForEachWord(sentences, [&](const Word& word) { trained.insert(feature_of(word.form).key); });

  const std::string& path = settings.embeddings.name;
  const int wanted = settings.embedding_words;
  VectorFile file(path);
  std::vector<float> values;
  for (int64_t rank = 0; file.Next(); ++rank) {
    // word2vec cuts long words in the middle of a character.
    if (FindInvalidUtf8(file.word()) != std::string_view::npos) continue;
    const std::string word = ToNfc(file.word());
    const Feature feature = feature_of(word);
    if ((rank < wanted || trained.contains(feature.key)) && lexicon.Add(feature)) {
      if (!LooksPrivate(word)) forms.emplace_back(Lowercase(word, buffer));
      values.insert(values.end(), file.vector().begin(), file.vector().end());
    }
  }
  if (values.empty()) {
    Fail(path, ": found no vector for any training word; check the file's language and encoding");
  }
  return Scaled(values, file.size());
}

}  // namespace arcwise::nn
