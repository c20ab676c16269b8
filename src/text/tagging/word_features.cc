#include "text/tagging/word_features.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "base/hash.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

PassNotations NotationsOf(std::string_view words_section, std::string_view pairs_section) {
  // clang-format off
  return {{words_section, {"w"},
           {"casing", "marks", "prefix1", "prefix2", "prefix3",
            "suffix1", "suffix2", "suffix3", "suffix4", "suffix5", "suffix2[-1]", "suffix2[1]",
            "seen[-2]", "seen[-1]", "seen", "seen[1]", "seen[2]", "stem",
            "category[-3]", "category[-2]", "category[-1]", "category", "category[1]", "category[2]",
             "verbs", "place"}},
          {pairs_section, {"w"}, {"previous", "previous-group", "choice", "group"}}};
  // clang-format on
}

// Whether the form has digits, hyphens and full stops, whether it starts with a letter, and roughly
// how long it is.
uint32_t MarksOf(std::string_view form) {
  uint32_t marks = std::min<size_t>(form.size(), 5) << 4 | (StartsWithLetter(form) ? 8 : 0);
  for (const char byte : form) {
    marks |= (absl::ascii_isdigit(byte) ? 1 : 0) | (byte == '-' ? 2 : 0) | (byte == '.' ? 4 : 0);
  }
  return marks;
}

// The ambiguity class of the longest known word that a form is with a short ending, and that
// ending.
uint32_t StemOf(std::string_view form, const HashedTable& ambiguities) {
  constexpr int kLongestEnding = 4;
  constexpr size_t kShortestStem = 3;
  for (int length = 1; length <= kLongestEnding; ++length) {
    const std::string_view ending = Suffix(form, length);
    const std::string_view stem = form.substr(0, form.size() - ending.size());
    if (stem.size() < kShortestStem) break;
    if (const auto ambiguity = ambiguities.Find(Hash(stem)))
      return Combine(*ambiguity, Hash(ending));
  }
  return 0;
}

}  // namespace

const PassNotations& CategoryNotations() {
  static const auto& notations = *new PassNotations(NotationsOf("categories", "category-pairs"));
  return notations;
}

const PassNotations& TagNotations() {
  static const auto& notations = *new PassNotations(NotationsOf("tags", "tag-pairs"));
  return notations;
}

FeatureFile ReadTaggerTemplates(std::string_view text, std::string_view name) {
  FeatureFile features(std::array{&CategoryNotations().words, &CategoryNotations().pairs,
                                  &TagNotations().words, &TagNotations().pairs});
  features.Read(text, name);
  return features;
}

[[gnu::flatten]] Spelling Spelling::Of(std::string_view form, const HashedTable& ambiguities,
                                       std::string& buffer) {
  constexpr uint32_t kUnseen = 1;
  const std::string_view folded = Fold(form, buffer);
  Spelling spelling{};
  int length = 0;
  for (uint32_t& prefix : spelling.prefixes) prefix = Hash(Prefix(folded, ++length));
  length = 0;
  for (uint32_t& suffix : spelling.suffixes) suffix = Hash(Suffix(folded, ++length));
  spelling.marks = MarksOf(folded);
  spelling.ambiguity = ambiguities.Find(Hash(folded)).value_or(kUnseen);
  spelling.verb_use =
      spelling.ambiguity == kUnseen ? kUnseenWord : static_cast<VerbUse>(spelling.ambiguity & 3);
  spelling.stem = StemOf(folded, ambiguities);
  spelling.is_capitalized = IsCapitalized(form);
  return spelling;
}

void WordFeatures::Clear() {
  entries_.assign(kMargin, {});
  places_.clear();
}

void WordFeatures::Add(WordTable::Rows rows, std::span<const Spelling> sentence) {
  // A capital says less in a headline, and its absence less where the writer uses none.
  const size_t capitals = std::ranges::count_if(sentence, &Spelling::is_capitalized);
  const int casing = capitals == 0 ? 0 : (2 * capitals > sentence.size() ? 2 : 1);
  std::array<std::array<int, 4>, 2> counts = {};  // Before and after a word, by use as a verb.
  for (const Spelling& word : sentence) ++counts[1][word.verb_use];
  const auto likeliest = [](const std::array<int, 4>& count) {
    return count[kMostlyVerb] > 0 ? 2 : int{count[kSometimesVerb] > 0};
  };
  const int length = static_cast<int>(sentence.size());
  // A fragment seldom ends in a full stop.
  const int ending = length > 0 && (sentence.back().marks & 12) == 4 ? 1 : 0;
  for (int i = 0; i < length; ++i) {
    --counts[1][sentence[i].verb_use];
    places_.push_back(static_cast<int>(entries_.size()));
    entries_.push_back({sentence[i], rows[i + 1], casing,
                        6 * likeliest(counts[0]) + 2 * likeliest(counts[1]) + ending,
                        4 * std::min(i, 3) + std::min(length - 1 - i, 3), 0});
    ++counts[0][sentence[i].verb_use];
  }
  entries_.resize(entries_.size() + kMargin);
}

void WordFeatures::SetCategories(std::span<const int> categories) {
  for (size_t i = 0; i < categories.size(); ++i) entries_[places_[i]].category = categories[i] + 1;
}

void WordFeatures::AddItem(int word, Items& items) const {
  const Entry* w = &entries_[places_[word]];
  // clang-format off
  items.Add(w->row,
            w->casing, w->marks, w->prefixes[0], w->prefixes[1], w->prefixes[2],
            w->suffixes[0], w->suffixes[1], w->suffixes[2], w->suffixes[3], w->suffixes[4],
            w[-1].suffixes[1], w[1].suffixes[1],
            w[-2].ambiguity, w[-1].ambiguity, w->ambiguity, w[1].ambiguity, w[2].ambiguity, w->stem,
            w[-3].category, w[-2].category, w[-1].category, w->category, w[1].category, w[2].category,
            w->verbs, w->place);
  // clang-format on
}

}  // namespace arcwise
