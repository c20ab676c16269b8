#include "linear/feature_namer.h"

#include "base/unicode.h"

namespace arcwise {
namespace {

// The distances that fall in a bucket.
std::string DistanceText(int bucket) {
  constexpr int kFar = 100;
  int first = 0;
  while (first < kFar && DistanceBucket(0, first) < bucket) ++first;
  int last = first;
  while (last < kFar && DistanceBucket(0, last + 1) == bucket) ++last;
  return first == last ? Concat(first) : Concat(first, last == kFar ? "+" : Concat("-", last));
}

// Reads what WordTable::Agreement() gives.
std::string AgreementText(std::span<const std::string> names, uint32_t bytes) {
  std::vector<std::string> facts;
  for (size_t i = 0; i < names.size(); ++i) {
    const uint32_t byte = bytes >> 8 * (names.size() - 1 - i) & 0xff;
    if (byte != 0) facts.push_back(Concat(byte == 1 ? "same-" : "other-", names[i]));
  }
  return facts.empty() ? "none" : Join(facts, ",");
}

}  // namespace

FeatureNamer::FeatureNamer(const WordTable& words, std::span<const Sentence> sentences)
    : words_(words) {
  for (int i = 0; i < std::ssize(sentences); ++i) {
    int position = 0;
    word_of_row_[words.rows(i)[position]] = nullptr;
    for (const Word& word : sentences[i].words) word_of_row_[words.rows(i)[++position]] = &word;
  }
}

std::string FeatureNamer::Name(const Templates& templates, int index, const Items& items,
                               int item) const {
  const Templates::Conjunction& conjunction = templates.conjunctions[index];
  std::vector<std::string> parts;
  for (const int number : std::span(conjunction.atoms).first(conjunction.size)) {
    const Templates::Atom& atom = templates.atoms[number];
    const std::string& name = templates.atom_names[number];
    const int value = items.ValueOf(item, atom.slot);
    parts.push_back(
        Concat(name, "=", atom.is_number ? NumberText(name, value) : CellText(value + atom.cell)));
  }
  return parts.empty() ? "bias" : Join(parts, " ");
}

std::string FeatureNamer::CellText(int cell) const {
  const int attribute = cell % WordTable::kRowSize;
  const auto entry = word_of_row_.find(cell - attribute);
  if (entry == word_of_row_.end()) return "<none>";
  if (entry->second == nullptr) return "<root>";
  return AttributeText(words_.classes().Known(*entry->second), static_cast<Attribute>(attribute));
}

std::string FeatureNamer::AttributeText(const Word& word, Attribute attribute) const {
  std::string buffer;
  const std::string lower(Lowercase(word.form, buffer));
  // In the order of the attributes.
  const std::array<std::string, kAttributeNames.size()> texts = {
      lower,
      Concat(word.lemma == kBlank ? lower : word.lemma),
      Concat(word.coarse_tag()),
      MorphText(word),
      Concat(word.form),
      Concat(Prefix(lower, WordTable::kPrefixLength)),
      Concat(Suffix(lower, WordTable::kSuffixLength)),
      Concat(Shape(word.form, buffer)),
      Concat(word.fine_tag()),
      Concat(word.feats)};
  return texts[static_cast<int>(attribute)];
}

std::string FeatureNamer::MorphText(const Word& word) const {
  std::string text(word.coarse_tag());
  const int tag = words_.classes().coarse_tags.Find(text);
  if (tag == Vocabulary::kAbsent) return text;
  for (const std::string& name : words_.classes().refinements[tag]) {
    const std::string_view value = FeatureValue(word, name);
    if (!value.empty()) text += Concat("/", value);
  }
  return text;
}

std::string FeatureNamer::NumberText(std::string_view atom, int value) const {
  if (atom.starts_with("distance")) return DistanceText(value);
  if (atom.starts_with("agreement")) return AgreementText(words_.classes().agreements, value);
  return Concat(value);
}

}  // namespace arcwise
