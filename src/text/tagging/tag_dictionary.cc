#include "text/tagging/tag_dictionary.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/unicode.h"

namespace arcwise {
namespace {

// A pair of a form and one of its tags stands at the same index of both arrays.
constexpr std::string_view kDictionaryFormsKey = "text/tagger/dictionary/forms";
constexpr std::string_view kDictionaryTagsKey = "text/tagger/dictionary/tags";

}  // namespace

std::span<const int> TagDictionary::Entry::TagsOf(int category) const {
  return tags[std::ranges::find(categories, category) - categories.begin()];
}

void TagDictionary::Learn(const StageJob& job, const TagSet& tags, ArchiveWriter& writer) {
  constexpr int kFewestUses = 10;
  constexpr int kMostSilverWordsForEachUse = 40000;  // Which keeps the dictionary quick to load.
  constexpr int kRarestShare = 300;  // A tag that is rarer than this is a slip or a typo.
  std::map<std::string, std::map<int, int64_t>> counts;
  int64_t silver_words = 0;
  job.ForEachRun([&](std::span<const Sentence> run, bool is_gold) {
    for (const Sentence& sentence : run) {
      for (const auto& [word, tag] : std::views::zip(sentence.words, tags.NumbersOf(sentence)))
        ++counts[std::string(word.form)][tag];
      if (!is_gold) silver_words += sentence.length();
    }
  });
  const int64_t fewest = kFewestUses + silver_words / kMostSilverWordsForEachUse;
  const std::vector<std::string> old_forms =
      job.start != nullptr ? job.start->Strings(kDictionaryFormsKey) : std::vector<std::string>();
  for (size_t i = 0; i < old_forms.size(); ++i) {
    std::map<int, int64_t>& by_tag = counts[old_forms[i]];
    int64_t most = fewest;
    for (const auto& [tag, count] : by_tag) most = std::max(most, count);
    by_tag[job.start->Array<int32_t>(kDictionaryTagsKey)[i]] = most;
  }
  std::vector<std::string> forms;
  std::vector<int32_t> form_tags;
  for (const auto& [form, by_tag] : counts) {
    int64_t uses = 0;
    for (const auto& [tag, count] : by_tag) uses += count;
    for (const auto& [tag, count] : by_tag) {
      if (uses < fewest || count * kRarestShare < uses || LooksPrivate(form)) continue;
      forms.emplace_back(form);
      form_tags.push_back(tag);
    }
  }
  writer.PutStrings(kDictionaryFormsKey, forms);
  writer.PutArray(kDictionaryTagsKey, form_tags);
}

TagDictionary::TagDictionary(const Archive& archive, const Passes& passes,
                             const HashedTable& ambiguities) {
  const std::vector<std::string> forms = archive.Strings(kDictionaryFormsKey);
  const std::span<const int32_t> tags = archive.Array<int32_t>(kDictionaryTagsKey, forms.size());
  std::string buffer;
  for (size_t i = 0; i < forms.size(); ++i) {
    archive.Require(tags[i] >= 0 && tags[i] < std::ssize(passes.tags.choices), kDictionaryTagsKey);
    if (i == 0 || forms[i] != forms[i - 1]) {
      index_of_form_.Set(Hash(forms[i]), entries_.size());
      entries_.push_back({Spelling::Of(forms[i], ambiguities, buffer), {}, {}});
    }
    Entry& entry = entries_.back();
    const int category = passes.CategoryOf(tags[i]);
    const size_t place = std::ranges::find(entry.categories, category) - entry.categories.begin();
    if (place == entry.categories.size()) {
      entry.categories.push_back(category);
      entry.tags.emplace_back();
    }
    entry.tags[place].push_back(tags[i]);
  }
}

}  // namespace arcwise
