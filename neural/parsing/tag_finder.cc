#include "neural/parsing/tag_finder.h"
#include "dependency/tag_check.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace arcwise::nn {

TagModel::TagModel(const Archive& archive, int encoding)
    : tags(archive, kWholeTagsKey), values(tags.size()) {
  for (size_t i = 0; i < kTagColumns.size(); ++i) {
    const TagColumn& column = kTagColumns[i];
    const Vocabulary outputs(archive, column.name);
    layers.emplace_back(archive, column.name, encoding, outputs.size());
    for (int tag = 0; tag < tags.size(); ++tag) {
      Word word;
      tags[tag].Fill(word);
      values[tag][i] = outputs.Find(word.*column.cell);
      archive.Require(values[tag][i] != Vocabulary::kAbsent, column.name);
      has_upos = has_upos || word.upos != kBlank;
    }
    if (i == 0) tags_of_upos.resize(outputs.size());
  }
  for (int tag = 0; tag < tags.size(); ++tag) tags_of_upos[values[tag][0]].push_back(tag);
}

void TagFinder::Fill(Linear::Input& words, std::span<Sentence* const> sentences) {
  open_words_.clear();
  rows_.clear();
  int first = 0;
  for (Sentence* sentence : sentences) {
    const int open = NeedsTags(*sentence) ? sentence->length() : 0;
    for (int i = 0; i < open; ++i) {
      open_words_.push_back(&sentence->words[i]);
      rows_.push_back(first + i);
    }
    first += sentence->length();
  }
  if (rows_.empty()) return;
  for (size_t i = 0; i < scores_.size(); ++i) model_.layers[i].Apply(words, rows_, scores_[i]);
  for (int row = 0; row < std::ssize(rows_); ++row)
    model_.tags[BestTag(row, *open_words_[row])].Fill(*open_words_[row]);
}

bool TagFinder::NeedsTags(const Sentence& sentence) const {
  return model_.has_upos ? LacksUpos(sentence) : IsUntagged(sentence);
}

int TagFinder::BestTag(int row, const Word& word) const {
  // The other columns seldom overturn a UPOS that leads by this much, in log-odds.
  constexpr float kDecisiveLead = 6;
  const std::span<const float> upos = scores_[0].output[row].first(model_.tags_of_upos.size());
  const std::span<const float> xpos = scores_[1].output[row];
  const std::span<const float> feats = scores_[2].output[row];
  const float floor = Tag::Of(word).IsBlank() ? std::ranges::max(upos) - kDecisiveLead
                                              : -std::numeric_limits<float>::infinity();
  int best = 0;
  std::pair highest = {false, -std::numeric_limits<float>::infinity()};
  for (size_t group = 0; group < upos.size(); ++group) {
    if (upos[group] < floor) continue;
    for (const int tag : model_.tags_of_upos[group]) {
      const float score = upos[group] + xpos[model_.values[tag][1]] + feats[model_.values[tag][2]];
      if (highest.first && score <= highest.second) continue;
      const std::pair rank = {model_.tags[tag].Fits(word), score};
      if (rank > highest) std::tie(best, highest) = std::pair(tag, rank);
    }
  }
  return best;
}

}  // namespace arcwise::nn
