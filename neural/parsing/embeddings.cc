#include "neural/parsing/embeddings.h"

#include <array>

#include "encoder/lexicon.h"
#include "encoder/vectors.h"

namespace arcwise::nn {
namespace {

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
