#include "linear/word_table.h"

#include <bit>

#include "base/hash.h"
#include "base/unicode.h"

namespace arcwise {

using enum Attribute;

namespace {

const WordClasses& NoClasses() {
  static const auto& none = *new WordClasses();
  return none;
}

// The three usually lie side by side, in a file or in a tagger, and then one hash will do.
uint64_t HashOfTags(const Word& word) {
  if (AreNeighbours(word.upos, word.xpos) && AreNeighbours(word.xpos, word.feats))
    return Hash({word.upos.data(), word.feats.data() + word.feats.size()});
  return Hash(word.upos) + std::rotl(Hash(word.xpos), 21) + std::rotl(Hash(word.feats), 42);
}

}  // namespace

WordTable::WordTable(WordNeeds needs)
    : WordTable(NoClasses(), {needs.attributes, needs.exact, false}) {}

void WordTable::Fill(std::span<const Sentence> sentences) {
  Clear();
  for (const Sentence& sentence : sentences) Add(sentence, false);
}

void WordTable::Clear() {
  roots_.clear();
  rows_.assign(1, kNone);
  for (std::vector<uint32_t>& half : cells_) half.clear();
  AddRows(2 * kFarthestNeighbour + 1);

  constexpr size_t kMostSummaries = 1 << 16;
  if (summaries_.size() > kMostSummaries) summaries_.clear();
}

WordTable::Rows WordTable::Add(const Sentence& sentence, bool bare) {
  Row row = AddRows(1 + sentence.length() + kFarthestNeighbour);
  roots_.push_back(rows_.size());
  rows_.resize(rows_.size() + 1 + sentence.length() + kOverhang, kNone);
  Row* own = &rows_[roots_.back()];
  for (int position = 0; position <= sentence.length(); ++position)
    own[position] = row + position * kRowSize;
  for (int attribute = 0; attribute < std::ssize(kAttributeNames); ++attribute) {
    Set(row, static_cast<Attribute>(attribute), Hash("*root*"));
  }
  const auto add = [&](const Word& word) {
    row += kRowSize;
    SetSpelling(row, word);
    SetTags(row, word);
  };
  for (const Word& word : sentence.words) {
    if (bare) {
      add({.form = word.form, .upos = word.coarse_tag()});
    } else {
      add(word);
    }
  }
  return own;
}

WordTable::Row WordTable::AddRows(int count) {
  const size_t start = cells_[0].size();
  cells_[0].resize(start + static_cast<size_t>(count) * kRowSize);
  if (needs_.exact) cells_[1].resize(cells_[0].size());
  return static_cast<Row>(start) - kOrigin;
}

inline void WordTable::Set(Row row, Attribute attribute, uint64_t hash) {
  const int cell = kOrigin + row + static_cast<int>(attribute);
  cells_[0][cell] = static_cast<uint32_t>(hash);
  if (needs_.exact) cells_[1][cell] = hash >> 32;
}

[[gnu::flatten]] void WordTable::SetSpelling(Row row, const Word& word) {
  const uint64_t form = Hash(word.form);
  Set(row, kWord, form);
  if (!needs_.Has(kLower) && !needs_.Has(kLemma) && !needs_.Has(kPrefix) && !needs_.Has(kSuffix) &&
      !needs_.Has(kShape)) {
    return;
  }
  Spelled& spelled = recent_[form % kRecentForms];
  if (spelled.form != form) spelled = Spell(word.form, form);
  Set(row, kLower, spelled.lower);
  Set(row, kPrefix, spelled.prefix);
  Set(row, kSuffix, spelled.suffix);
  Set(row, kShape, spelled.shape);
  const bool has_lemma = needs_.Has(kLemma) && classes_.has_lemmas && word.lemma != kBlank;
  Set(row, kLemma, has_lemma ? Hash(word.lemma) : spelled.lower);
}

WordTable::Spelled WordTable::Spell(std::string_view form, uint64_t hash) {
  const uint64_t shape = needs_.Has(kShape) ? Hash(Shape(form, buffer_)) : 0;
  const std::string_view lower = Lowercase(form, buffer_);
  return {.form = hash,
          .lower = lower.data() == form.data() ? hash : Hash(lower),
          .prefix = needs_.Has(kPrefix) ? Hash(Prefix(lower, kPrefixLength)) : 0,
          .suffix = needs_.Has(kSuffix) ? Hash(Suffix(lower, kSuffixLength)) : 0,
          .shape = shape};
}

[[gnu::flatten]] void WordTable::SetTags(Row row, const Word& word) {
  if (!needs_.summary && !needs_.Has(kUpos)) return;
  if (!needs_.summary) return Set(row, kUpos, Hash(word.coarse_tag()));

  const auto [entry, is_new] = summaries_.try_emplace(HashOfTags(word));
  if (is_new) entry->second = classes_.Summarize(word);
  const WordClasses::Summary& summary = entry->second;
  Set(row, kUpos, summary.coarse_tag);
  Set(row, kFeats, summary.feats);
  Set(row, kTag, summary.fine_tag);
  Set(row, kMorph, summary.morph);
  cells_[0][kOrigin + row + kRankCell] = summary.rank;
  cells_[0][kOrigin + row + kAgreementCell] = summary.agreement;
}

}  // namespace arcwise
