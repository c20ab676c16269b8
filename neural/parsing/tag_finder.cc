#include "neural/parsing/tag_finder.h"

#include <algorithm>
#include <limits>

namespace arcwise::neural {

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
  }
}

void TagFinder::Fill(ConstFloats words, std::span<Sentence* const> sentences) {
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
  const ConstFloats encodings = Gather(words, rows_, encodings_);
  for (size_t i = 0; i < scores_.size(); ++i) model_.layers[i].Apply(encodings, scores_[i]);
  for (int row = 0; row < encodings.rows; ++row)
    model_.tags[BestTag(row, *open_words_[row])].Fill(*open_words_[row]);
}

bool TagFinder::NeedsTags(const Sentence& sentence) const {
  if (!model_.has_upos) return IsUntagged(sentence);
  return std::ranges::any_of(sentence.words, [](const Word& word) { return word.upos == kBlank; });
}

// The commonest tags come first, so the best seldom changes.
int TagFinder::BestTag(int row, const Word& word) const {
  const std::array scores = {scores_[0].output[row], scores_[1].output[row],
                             scores_[2].output[row]};
  const auto best_among = [&](auto is_allowed) {
    int best = -1;
    float highest = -std::numeric_limits<float>::infinity();
    for (int tag = 0; const auto& [upos, xpos, feats] : model_.values) {
      const float score = scores[0][upos] + scores[1][xpos] + scores[2][feats];
      if (score > highest && is_allowed(tag)) {
        best = tag;
        highest = score;
      }
      ++tag;
    }
    return best;
  };
  const int fitting = best_among([&](int tag) { return model_.tags[tag].Fits(word); });
  return fitting >= 0 ? fitting : std::max(0, best_among([](int) { return true; }));
}

}  // namespace arcwise::neural
