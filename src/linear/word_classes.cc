#include "linear/word_classes.h"

#include "base/hash.h"
#include "base/strings.h"

namespace arcwise {

WordClasses WordClasses::Load(const Archive& archive) {
  WordClasses classes;
  classes.coarse_tags = Vocabulary(archive, "classes/coarse-tags");
  classes.fine_tags = Vocabulary(archive, "classes/fine-tags");
  classes.agreements = archive.Strings("classes/agreements");
  classes.has_lemmas = archive.Int("classes/has-lemmas", 0, 1) == 1;
  classes.has_feats = archive.Int("classes/has-feats", 0, 1) == 1;
  for (const std::string& joined : archive.Strings("classes/refinements")) {
    const std::vector<std::string_view> names = Split(joined, "|");
    classes.refinements.emplace_back(names.begin(), names.end());
  }
  archive.Require(std::ssize(classes.refinements) == classes.coarse_tags.size() &&
                      classes.agreements.size() <= kMostAgreements,
                  "classes");
  return classes;
}

void WordClasses::Save(ArchiveWriter& writer) const {
  coarse_tags.Save(writer, "classes/coarse-tags");
  fine_tags.Save(writer, "classes/fine-tags");
  writer.PutStrings("classes/agreements", agreements);
  writer.PutInt("classes/has-lemmas", has_lemmas ? 1 : 0);
  writer.PutInt("classes/has-feats", has_feats ? 1 : 0);
  std::vector<std::string> joined;
  joined.reserve(refinements.size());
  for (const std::vector<std::string>& names : refinements) joined.push_back(Join(names, "|"));
  writer.PutStrings("classes/refinements", joined);
}

Word WordClasses::Known(Word word) const {
  if (fine_tags.Find(word.xpos) == Vocabulary::kAbsent) word.xpos = kBlank;
  if (!has_lemmas) word.lemma = kBlank;
  if (!has_feats) word.feats = kBlank;
  return word;
}

WordClasses::Summary WordClasses::Summarize(const Word& word) const {
  const Word known = Known(word);
  const uint64_t coarse_tag = Hash(word.coarse_tag());
  Summary summary = {coarse_tag, Hash(known.fine_tag()), Hash(known.feats), coarse_tag, 0, 31};
  if (const int tag = coarse_tags.Find(word.coarse_tag()); tag != Vocabulary::kAbsent) {
    summary.rank = std::min(tag, 31);
    for (const std::string& name : refinements[tag]) {
      summary.morph = Combine(summary.morph, Hash(FeatureValue(known, name)));
    }
  }
  for (const std::string& name : agreements) {
    const std::string_view value = FeatureValue(word, name);
    summary.agreement = summary.agreement << 8 | (value.empty() ? 0 : 1 + Hash(value) % 255);
  }
  return summary;
}

std::string_view FeatureValue(const Word& word, std::string_view name) {
  if (name == WordClasses::kXpos) return word.xpos == kBlank ? "" : word.xpos;
  for (std::string_view feats = word.feats; !feats.empty();) {
    std::string_view value = TakeUntil(feats, '|');
    if (TakeUntil(value, '=') == name) return value.empty() ? name : value;
  }
  return "";
}

std::vector<std::string_view> FeatureNames(const Word& word) {
  std::vector<std::string_view> names;
  for (std::string_view item : Split(word.feats, "|")) {
    const std::string_view name = TakeUntil(item, '=');
    if (!name.empty() && name != kBlank) names.push_back(name);
  }
  return names;
}

}  // namespace arcwise
