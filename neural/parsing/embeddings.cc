#include "neural/parsing/embeddings.h"

#include <array>

#include "encoder/lexicon.h"

namespace arcwise::nn {
namespace {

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

StoredMatrix EmbeddingOf(const Archive& archive, const Lexicon& lexicon) {
  return {archive, Concat(lexicon.name(), "/embedding"), lexicon.size(), StoredMatrix::kAny};
}

NamedVectors WordVectors(const Archive& archive, const InputSettings& settings) {
  const Lexicon lexicon(Lexicon::Kind::kWords, settings, archive);
  VectorList list("word");
  std::vector<int> rows;
  for (const std::string& form : archive.Strings(Lexicon::kFormsKey))
    list.Add(form, lexicon.Rows({.form = form}, rows));
  return std::move(list).Sum(EmbeddingOf(archive, lexicon));
}

NamedVectors TagVectors(const Archive& archive, const InputSettings& settings,
                        const Scheme& scheme) {
  const Lexicon lexicon(Lexicon::Kind::kTags, settings, archive);
  VectorList list("tag");
  const auto add = [&](Attribute attribute, const std::string& tag) {
    const int row = lexicon.Row(Feature(attribute, tag));
    if (row >= Lexicon::kFirstLearnedRow) list.Add(tag, std::array{row});
    return row >= Lexicon::kFirstLearnedRow;
  };
  Vocabulary added;
  for (const std::string& tag : scheme.coarse_tags().strings()) {
    if (add(kCoarseTag, tag)) added.Add(tag);
  }
  for (const std::string& tag : scheme.fine_tags().strings()) {
    if (added.Find(tag) == Vocabulary::kAbsent) add(kFineTag, tag);
  }
  return std::move(list).Sum(EmbeddingOf(archive, lexicon));
}

}  // namespace

std::vector<NamedVectors> InputVectors(const Archive& archive, const InputSettings& settings,
                                       const Scheme& scheme) {
  return {WordVectors(archive, settings), TagVectors(archive, settings, scheme)};
}

NamedVectors LabelVectors(const Scheme& scheme, const StoredMatrix& matrix, int first_row) {
  VectorList list("label");
  for (int label = 0; label < scheme.labels().size(); ++label)
    list.Add(scheme.labels()[label], std::array{first_row + label});
  return std::move(list).Sum(matrix);
}

}  // namespace arcwise::nn
