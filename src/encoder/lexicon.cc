#include "encoder/lexicon.h"

#include <string>

#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise::nn {
namespace {

void AddSpelling(std::string_view form, std::string_view lowercase, Lexicon::Features& features) {
  std::string buffer;
  features.emplace_back(kForm, form);
  features.emplace_back(kShape, Shape(form, buffer));
  for (const int length : {2, 3, 5}) features.emplace_back(kPrefix, Prefix(lowercase, length));
  for (const int length : {1, 2, 3, 4}) features.emplace_back(kSuffix, Suffix(lowercase, length));
}

void AddMorphology(const Word& word, Lexicon::Features& features) {
  features.emplace_back(kCoarseTag, word.coarse_tag());
  features.emplace_back(kFineTag, word.xpos);
  for (std::string_view rest = word.feats; !rest.empty();) {
    features.emplace_back(kMorpheme, TakeUntil(rest, '|'));
  }
}

}  // namespace

Feature::Feature(Attribute of, std::string_view text)
    : attribute(of), is_blank(is_tag() && text == kBlank), key(Combine(of, Hash(text))) {}

Lexicon::Lexicon(Kind kind, const InputSettings& settings)
    : kind_(kind),
      is_rich_(kind == Kind::kWords ? settings.spelling : settings.morphology),
      keeps_case_(!settings.lower) {}

Lexicon::Lexicon(Kind kind, const InputSettings& settings, const Archive& archive)
    : Lexicon(kind, settings) {
  const std::string key = Concat(name(), "/keys");
  const std::span<const uint64_t> keys = archive.Array<uint64_t>(key);
  keys_.assign(keys.begin(), keys.end());
  rows_.reserve(keys.size());
  int row = kFirstLearnedRow;
  for (const uint64_t hash : keys) archive.Require(rows_.emplace(hash, row++).second, key);
}

void Lexicon::Save(ArchiveWriter& writer) const { writer.PutArray(Concat(name(), "/keys"), keys_); }

Lexicon::Features Lexicon::FeaturesOf(const Word& word) const {
  Features features;
  if (kind_ == Kind::kWords) {
    std::string buffer;
    const std::string_view lowercase = Lowercase(word.form, buffer);
    features.emplace_back(kLowercase, lowercase);
    if (is_rich_) AddSpelling(word.form, lowercase, features);
    if (keeps_case_ && !is_rich_) features.emplace_back(kForm, word.form);
  } else if (is_rich_) {
    AddMorphology(word, features);
  } else {
    features.emplace_back(kFineTag, word.fine_tag());
  }
  return features;
}

uint64_t Lexicon::Identity(const Word& word) const {
  if (kind_ == Kind::kWords) return Hash(word.form);
  if (!is_rich_) return Hash(word.fine_tag());
  return Combine(Combine(Hash(word.upos), Hash(word.xpos)), Hash(word.feats));
}

bool Lexicon::Add(const Feature& feature) {
  if (feature.is_blank || !rows_.emplace(feature.key, size()).second) return false;
  keys_.push_back(feature.key);
  return true;
}

std::span<const int> Lexicon::Rows(const Word& word, std::vector<int>& rows) const {
  rows.clear();
  for (const Feature& feature : FeaturesOf(word)) rows.push_back(Row(feature));
  return rows;
}

}  // namespace arcwise::nn
