#include "eval/facets.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "conll/comments.h"
#include "conll/tree.h"

namespace arcwise {
namespace {

using Groups = std::vector<std::string_view>;

constexpr std::string_view kNoGroup = "(none)";

// In words, since a spreadsheet would take "4-6" for a date.
constexpr std::array<std::string_view, 7> kArcLengths = {"root",   "1",       "2",         "3",
                                                         "4 to 6", "7 to 10", "11 or more"};
constexpr std::array<std::string_view, 5> kSentenceLengths = {"1 to 10", "11 to 20", "21 to 30",
                                                              "31 to 40", "41 or more"};
constexpr std::array<std::string_view, 7> kDepths = {"1", "2", "3", "4", "5", "6", "7 or more"};
constexpr std::array<std::string_view, 2> kArcKinds = {"projective", "crossing"};

// `group_of` takes a word and its ID.
template <typename GroupOf>
Groups ForEachWord(const Sentence& tree, const GroupOf& group_of) {
  Groups groups;
  groups.reserve(tree.words.size());
  for (int id = 1; id <= tree.length(); ++id) groups.push_back(group_of(tree.words[id - 1], id));
  return groups;
}

Groups ByTag(const Sentence& tree, size_t /*place*/) {
  return ForEachWord(tree, [](const Word& word, int) { return word.coarse_tag(); });
}

Groups ByArcLength(const Sentence& tree, size_t /*place*/) {
  return ForEachWord(tree, [](const Word& word, int id) {
    const int length = word.head == 0 ? 0 : std::abs(word.head - id);
    return kArcLengths[length <= 3 ? length : length <= 6 ? 4 : length <= 10 ? 5 : 6];
  });
}

Groups BySentenceLength(const Sentence& tree, size_t /*place*/) {
  const size_t bin = std::min((tree.words.size() - 1) / 10, kSentenceLengths.size() - 1);
  return Groups(tree.words.size(), kSentenceLengths[bin]);
}

Groups ByDepth(const Sentence& tree, size_t /*place*/) {
  return ForEachWord(tree, [&](const Word& word, int) {
    size_t bin = 0;
    for (int head = word.head; head != 0 && bin + 1 < kDepths.size(); ++bin)
      head = tree.words[head - 1].head;
    return kDepths[bin];
  });
}

Groups ByCrossing(const Sentence& tree, size_t /*place*/) {
  const Dominance dominance(HeadsOf(tree));
  return ForEachWord(tree, [&](const Word& word, int id) {
    return kArcKinds[dominance.IsCrossing(word.head, id) ? 1 : 0];
  });
}

// `values` has one for each sentence.
Facet SentenceFacet(std::string name, std::string heading, Groups values) {
  std::ranges::replace(values, std::string_view(), kNoGroup);
  return {std::move(name), std::move(heading),
          [values = std::move(values)](const Sentence& tree, size_t place) {
            return Groups(tree.words.size(), values[place]);
          }};
}

bool IsTelling(const Facet& facet, std::span<const Sentence> gold) {
  constexpr size_t kMostGroups = 30;
  std::set<std::string_view> groups;
  for (size_t i = 0; i < gold.size(); ++i) groups.insert(facet.groups_of(gold[i], i).front());
  groups.erase(kNoGroup);
  return groups.size() >= 2 && groups.size() <= std::min(kMostGroups, gold.size() / 2);
}

}  // namespace

std::vector<Facet> TreeFacets(const Convention& convention) {
  const auto by_relation = [convention](const Sentence& tree, size_t /*place*/) {
    return ForEachWord(tree, [&](const Word& word, int) { return convention.LabelOf(word); });
  };
  return {{"relation", "Relation", by_relation, {}, Attachment::kLas},
          {"tag", "Tag", ByTag},
          {"arc-length", "Arc length", ByArcLength, kArcLengths, Attachment::kUas},
          {"sentence-length", "Sentence length", BySentenceLength, kSentenceLengths},
          {"depth", "Depth", ByDepth, kDepths, Attachment::kUas},
          {"crossing", "Crossing", ByCrossing, kArcKinds, Attachment::kUas}};
}

std::optional<Facet> CommentFacet(std::span<const Sentence> gold, std::string_view key) {
  const bool lasts = key.starts_with("newdoc") || key.starts_with("meta::");
  Groups values;
  for (const Sentence& sentence : gold) {
    const std::string_view value = CommentOf(sentence, key);
    values.push_back(value.empty() && lasts && !values.empty() ? values.back() : value);
  }
  if (std::ranges::all_of(values, [](std::string_view value) { return value.empty(); })) return {};
  return SentenceFacet(Concat("comment:", key), std::string(key), std::move(values));
}

Facet SourceFacet(std::span<const Sentence> gold) {
  Groups values;
  for (const Sentence& sentence : gold) {
    const std::string_view id = CommentOf(sentence, "sent_id");
    const auto end = std::ranges::find_if(
        id, [](unsigned char byte) { return byte < 0x80 && !absl::ascii_isalpha(byte); });
    values.emplace_back(id.begin(), end);
  }
  return SentenceFacet("source", "Source", std::move(values));
}

std::vector<Facet> TellingFacets(std::span<const Sentence> gold) {
  // A remark that happens to have an equals sign makes a key that no other sentence has.
  std::multiset<std::string_view> keys;
  for (const Sentence& sentence : gold) {
    for (const Comment& comment : CommentsOf(sentence)) keys.insert(comment.key);
  }
  std::vector<Facet> facets = {SourceFacet(gold)};
  for (auto key = keys.begin(); key != keys.end(); key = keys.upper_bound(*key)) {
    if (keys.count(*key) > 1) facets.push_back(*CommentFacet(gold, *key));
  }
  std::erase_if(facets, [&](const Facet& facet) { return !IsTelling(facet, gold); });
  return facets;
}

}  // namespace arcwise
