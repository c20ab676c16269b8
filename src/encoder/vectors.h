#ifndef ARCWISE_ENCODER_VECTORS_H_
#define ARCWISE_ENCODER_VECTORS_H_

#include <span>
#include <string>

#include "encoder/lexicon.h"
#include "model/predictor.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

// Collects sums of rows of an embedding.
class VectorList {
 public:
  explicit VectorList(std::string kind) : list_{std::move(kind), {}, {}} {}

  void Add(std::string name, std::span<const int> rows) {
    list_.names.push_back(std::move(name));
    bags_.Add(rows);
  }

  NamedVectors Sum(const StoredMatrix& embedding) && {
    for (int i = 0; i < bags_.size(); ++i) {
      std::vector<float>& sum = list_.vectors.emplace_back(embedding.columns());
      embedding.SumBags(bags_, i, {sum.data(), 1, embedding.columns(), 0});
    }
    return std::move(list_);
  }

 private:
  NamedVectors list_;
  Bags bags_;
};

inline StoredMatrix EmbeddingOf(const Archive& archive, const Lexicon& lexicon) {
  return {archive, Concat(lexicon.name(), "/embedding"), lexicon.size(), StoredMatrix::kAny};
}

// The vectors that a net reads for the words that it was trained with.
inline NamedVectors WordVectors(const Archive& archive, const InputSettings& settings) {
  const Lexicon lexicon(Lexicon::Kind::kWords, settings, archive);
  VectorList list("word");
  std::vector<int> rows;
  for (const std::string& form : archive.Strings(Lexicon::kFormsKey))
    list.Add(form, lexicon.Rows({.form = form}, rows));
  return std::move(list).Sum(EmbeddingOf(archive, lexicon));
}

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_VECTORS_H_
