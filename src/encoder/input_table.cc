#include "encoder/input_table.h"

#include <cmath>
#include <format>

#include "base/unicode.h"
#include "encoder/word_vectors.h"
#include "nn/bags.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

HiddenColumns HiddenColumns::Draw(float bare, Random& random) {
  if (!random.Chance(bare)) return {};
  const int draw = random.Below(6);
  return {.xpos = draw != 0, .feats = draw != 1};
}

Word HiddenColumns::Hide(Word word) const {
  // Where XPOS is the only tag, it stands for UPOS.
  word.upos = upos ? kBlank : word.coarse_tag();
  if (xpos) word.xpos = kBlank;
  if (feats) word.feats = kBlank;
  return word;
}

InputTable::InputTable(const TrainingJob& job, std::span<const Sentence> sentences,
                       const InputSettings& settings, Lexicon::Kind kind, Parameters& parameters)
    : job_(job),

      settings_(settings),
      lexicon_(job.start != nullptr ? Lexicon(kind, settings, *job.start)
                                    : Lexicon(kind, settings)) {
  const bool of_words = kind == Lexicon::Kind::kWords;
  const std::string name = Concat(lexicon_.name(), "/embedding");
  int size = of_words ? settings.word_size : settings.tag_size;
  Matrix vectors;
  if (job.start != nullptr) {
    vectors_ = job.start->Int(Concat(lexicon_.name(), "/vectors"), 0,
                              lexicon_.size() - Lexicon::kFirstLearnedRow);
    size = StoredMatrix(*job.start, name, lexicon_.size(), StoredMatrix::kAny).columns();
    if (of_words) forms_ = job.start->Strings(Lexicon::kFormsKey);
  } else if (of_words && settings.embeddings.is_file) {
    vectors = ReadWordVectors(sentences, settings, lexicon_, forms_);
    vectors_ = vectors.rows();
    size = vectors.columns();
  }
  AddFeatures(sentences);
  if (vectors_ > 0) ReportCoverage(sentences, size);

  table_ = &parameters.Get(name, lexicon_.size(), size, settings.spread);
  Copy(vectors.view(), table_->values.view().Rows(Lexicon::kFirstLearnedRow, vectors.rows()));
  table_->first_frozen = Lexicon::kFirstLearnedRow;
  table_->frozen_count = settings.tune_embeddings ? 0 : vectors_;
}

bool InputTable::HasVector(int row) const {
  return row >= Lexicon::kFirstLearnedRow && row < Lexicon::kFirstLearnedRow + vectors_;
}

// A spelling feature that occurs once would only repeat its word, so it gets no row. With silver
// data there are so many features that rows go to the commoner ones alone.
void InputTable::AddFeatures(std::span<const Sentence> sentences) {
  constexpr int kFewestUsesWithSilver = 5;
  const int known = lexicon_.size();
  std::string buffer;
  absl::flat_hash_map<uint64_t, int> counts;
  ForEachWord(sentences, [&](const Word& word) {
    for (const Feature& feature : lexicon_.FeaturesOf(word)) {
      const bool is_spelling = feature.attribute != kLowercase && !feature.is_tag();
      const int fewest = job_.silver != nullptr ? kFewestUsesWithSilver : (is_spelling ? 2 : 1);
      const bool is_new = ++counts[feature.key] == fewest && lexicon_.Add(feature);
      if (is_new && feature.attribute == kLowercase && !LooksPrivate(word.form))
        forms_.emplace_back(Lowercase(word.form, buffer));
    }
  });

  // Dropping rare features teaches the net what unknown ones are like (Kiperwasser & Goldberg
  // 2016).
  const float rareness = settings_.rare_dropout;
  const float word_dropout = settings_.word_dropout;
  drop_chances_.resize(lexicon_.size());
  ForEachWord(sentences, [&](const Word& word) {
    for (const Feature& feature : lexicon_.FeaturesOf(word)) {
      const int row = lexicon_.Row(feature);
      const float count = static_cast<float>(counts[feature.key]);
      const float if_rare = row < known || HasVector(row) ? 0 : rareness / (rareness + count);
      const float always = feature.attribute <= kForm ? word_dropout : 0;
      drop_chances_[row] = always + (1 - always) * if_rare;
    }
  });
}

void InputTable::ReportCoverage(std::span<const Sentence> sentences, int size) const {
  double words = 0;
  double covered = 0;
  ForEachWord(sentences, [&](const Word& word) {
    ++words;
    if (HasVector(lexicon_.Row(lexicon_.FeaturesOf(word).front()))) ++covered;
  });
  job_.note(std::format("{} vectors of size {} cover {:.1f}% of the training words", vectors_, size,
                        100 * covered / words));
}

std::span<const int> InputTable::DrawRows(const Word& word, Random& random,
                                          std::vector<int>& rows) const {
  // One draw serves all features, or a word's long affixes would give it away.
  const float draw = random.Uniform();
  rows.clear();
  for (const Feature& feature : lexicon_.FeaturesOf(word)) {
    const int row = lexicon_.Row(feature);
    const bool is_dropped = draw < drop_chances_[row];
    rows.push_back(is_dropped ? Lexicon::UnknownRow(feature.attribute) : row);
  }
  return rows;
}

void InputTable::Save(ArchiveWriter& writer) const {
  lexicon_.Save(writer);
  writer.PutInt(Concat(lexicon_.name(), "/vectors"), vectors_);
  if (!forms_.empty()) writer.PutStrings(Lexicon::kFormsKey, forms_);
}

void InputTable::SaveFrequent(ArchiveWriter& writer, std::span<const Sentence> sentences,
                              int most) const {
  struct Entry {
    Word word;
    int count;
  };
  std::vector<Entry> entries;
  absl::flat_hash_map<uint64_t, size_t> places;
  const auto count = [&](const Word& word) {
    const auto [place, is_new] = places.try_emplace(lexicon_.Identity(word), entries.size());
    if (is_new) entries.push_back({word, 0});
    ++entries[place->second].count;
  };
  const bool expects_bare = settings_.bare > 0;
  ForEachWord(sentences, [&](const Word& word) {
    count(word);
    if (expects_bare) count(HiddenColumns{.xpos = true, .feats = true}.Hide(word));
  });
  std::ranges::stable_sort(entries, std::greater(), &Entry::count);
  entries.resize(std::min<size_t>(entries.size(), most));

  std::vector<uint64_t> identities;
  std::vector<int> rows;
  Bags bags;
  for (const Entry& entry : entries) {
    identities.push_back(lexicon_.Identity(entry.word));
    bags.Add(lexicon_.Rows(entry.word, rows));
  }
  writer.PutArray(Concat(lexicon_.name(), "/identities"), identities);
  bags.Save(writer, Concat(lexicon_.name(), "/frequent"));
}

}  // namespace arcwise::nn
