#include "text/tagging/missing_tags.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "base/hash.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

using TagCell = std::string_view Word::*;

bool HasColumn(const Sentence& sentence, TagCell cell) {
  return std::ranges::any_of(sentence.words,
                             [&](const Word& word) { return word.*cell != kBlank; });
}

// Tells missing cells from empty ones by how often words of the same UPOS have a value.
class GapFinder {
 public:
  GapFinder(std::span<const Sentence> sentences, TagCell cell) : cell_(cell) {
    for (const Sentence& sentence : sentences) {
      if (!HasColumn(sentence, cell)) continue;
      for (const Word& word : sentence.words) {
        auto& [all, filled] = counts_[ClassOf(word)];
        ++all;
        filled += word.*cell != kBlank ? 1 : 0;
      }
    }
  }

  // Many words have no FEATS, so those are missing only from a whole sentence that should have
  // some.
  bool IsMissing(const Word& word, bool sentence_lacks_column) const {
    return word.*cell_ == kBlank &&
           (cell_ == &Word::feats ? sentence_lacks_column : ShareFilled(word) > 0.1);
  }

  bool LacksColumn(const Sentence& sentence) const {
    double chance = 1;
    for (const Word& word : sentence.words) chance *= 1 - ShareFilled(word);
    return chance < 0.01 && !HasColumn(sentence, cell_);
  }

 private:
  uint64_t ClassOf(const Word& word) const { return cell_ == &Word::upos ? 0 : Hash(word.upos); }

  double ShareFilled(const Word& word) const {
    const auto entry = counts_.find(ClassOf(word));
    return entry == counts_.end() ? 0 : entry->second.second / entry->second.first;
  }

  TagCell cell_;
  absl::flat_hash_map<uint64_t, std::pair<double, double>> counts_;
};

// Ways to describe a word without one of its columns, from the most specific to the least.
std::vector<uint64_t> ContextsOf(Word word, TagCell cell) {
  word.*cell = kBlank;
  std::string buffer;
  const std::string_view lower = Lowercase(word.form, buffer);
  std::vector<uint64_t> contexts;
  const uint64_t all = Combine(Hash(word.upos), Combine(Hash(word.xpos), Hash(word.feats)));
  for (const uint64_t tags : {all, Hash(word.coarse_tag()), uint64_t{0}}) {
    for (const int length : {1000, 5, 4, 3, 2, 1, 0})
      contexts.push_back(Combine(tags + length, Hash(Suffix(lower, length))));
  }
  return contexts;
}

int FillColumn(std::span<Sentence> sentences, TagCell cell) {
  const GapFinder gaps(sentences, cell);
  std::vector<Word*> missing;
  std::vector<const Word*> known;
  for (Sentence& sentence : sentences) {
    const bool lacks_column = gaps.LacksColumn(sentence);
    for (Word& word : sentence.words)
      gaps.IsMissing(word, lacks_column) ? missing.push_back(&word) : known.push_back(&word);
  }
  if (missing.empty()) return 0;

  absl::flat_hash_map<uint64_t, std::map<std::string_view, int>> votes;
  for (const Word* word : missing) {
    for (const uint64_t context : ContextsOf(*word, cell)) votes.try_emplace(context);
  }
  for (const Word* word : known) {
    for (const uint64_t context : ContextsOf(*word, cell)) {
      if (const auto entry = votes.find(context); entry != votes.end())
        ++entry->second[word->*cell];
    }
  }
  for (Word* word : missing) {
    for (const uint64_t context : ContextsOf(*word, cell)) {
      if (votes[context].empty()) continue;
      word->*cell = std::ranges::max_element(votes[context], {}, [](const auto& vote) {
                      return vote.second;
                    })->first;
      break;
    }
  }
  return static_cast<int>(missing.size());
}

}  // namespace

int FillMissingTags(std::span<Sentence> sentences) {
  int filled = 0;
  for (const TagCell cell : {&Word::upos, &Word::xpos, &Word::feats})
    filled += FillColumn(sentences, cell);
  return filled;
}

}  // namespace arcwise
