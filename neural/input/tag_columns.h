#ifndef ARCWISE_NEURAL_INPUT_TAG_COLUMNS_H_
#define ARCWISE_NEURAL_INPUT_TAG_COLUMNS_H_

#include <algorithm>
#include <array>
#include <string_view>

#include "conll/sentence.h"

namespace arcwise::nn {

// A column that the tagger predicts, as one of the values that it had in training.
struct TagColumn {
  std::string_view name;  // Of its layer and its vocabulary in a model.
  std::string_view Word::* cell;
};

inline constexpr std::array<TagColumn, 3> kTagColumns = {
    {{"tagger/upos", &Word::upos}, {"tagger/xpos", &Word::xpos}, {"tagger/feats", &Word::feats}}};

// Where a model has the TagSet of the ways in which those values went together.
inline constexpr std::string_view kWholeTagsKey = "tagger/whole-tags";

inline bool IsUntagged(const Sentence& sentence) {
  return std::ranges::all_of(sentence.words,
                             [](const Word& word) { return word.coarse_tag() == kBlank; });
}

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_INPUT_TAG_COLUMNS_H_
