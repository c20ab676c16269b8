#include "eval/bracket_scores.h"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "brackets/phrases.h"

namespace arcwise {
namespace {

bool IsPunctuation(const Word& word) {
  const std::string_view tag = word.fine_tag();
  return tag == "," || tag == ":" || tag == "." || tag == "``" || tag == "''";
}

auto OrderOf(const Phrase& phrase) { return std::tuple(phrase.start, -phrase.end, phrase.label); }

// A phrase crosses some gold one just if it crosses the innermost around one of its ends.
int CountCrossings(const CountedBrackets& gold, const CountedBrackets& given) {
  std::vector<const Phrase*> around(gold.words.size() + 1);
  std::vector<const Phrase*> open;
  auto next = gold.phrases.begin();
  for (int place = 0; place < std::ssize(around); ++place) {
    while (!open.empty() && open.back()->end <= place) open.pop_back();
    if (!open.empty()) around[place] = open.back();
    for (; next != gold.phrases.end() && next->start == place; ++next) open.push_back(&*next);
  }
  return static_cast<int>(std::ranges::count_if(given.phrases, [&](const Phrase& phrase) {
    const auto [left, right] = std::pair(around[phrase.start], around[phrase.end]);
    return (left != nullptr && left->end < phrase.end) ||
           (right != nullptr && right->start > phrase.start);
  }));
}

}  // namespace

std::string NameOf(BracketConvention convention) {
  return convention == BracketConvention::kEvalb ? "EVALB with COLLINS.prm"
                                                 : "labelled brackets of every sentence, without "
                                                   "the outer one, or punctuation by the gold tags";
}

CountedBrackets::CountedBrackets(const Sentence& tree, const Sentence& gold,
                                 BracketConvention convention) {
  const bool is_evalb = convention == BracketConvention::kEvalb;
  std::vector<int> places = {0};
  for (const auto& [i, word] : std::views::enumerate(tree.words)) {
    if (!IsPunctuation(is_evalb ? word : gold.words[i])) words.push_back(&word);
    places.push_back(static_cast<int>(words.size()));
  }
  std::vector<std::pair<Phrase, int>> all;
  const auto add = [&](std::string_view label, int start, int end, int source) {
    label = CategoryOf(label);
    if (label == "TOP" || places[start] == places[end]) return;
    all.emplace_back(Phrase{label == "PRT" ? "ADVP" : label, places[start], places[end]}, source);
  };
  if (is_evalb && tree.wrapper) add(*tree.wrapper, 0, tree.length(), -1);
  for (const auto& [i, phrase] : std::views::enumerate(tree.phrases))
    add(phrase.label, phrase.start, phrase.end, static_cast<int>(i));
  std::ranges::stable_sort(all, {}, [](const auto& entry) { return OrderOf(entry.first); });
  phrases.assign_range(all | std::views::keys);
  sources.assign_range(all | std::views::values);
}

std::vector<bool> Matched(const CountedBrackets& phrases, const CountedBrackets& others) {
  std::vector<bool> matched;
  auto other = others.phrases.begin();
  for (const Phrase& phrase : phrases.phrases) {
    while (other != others.phrases.end() && OrderOf(*other) < OrderOf(phrase)) ++other;
    matched.push_back(other != others.phrases.end() && *other == phrase);
    if (matched.back()) ++other;
  }
  return matched;
}

BracketCounts CountBrackets(const Sentence& gold, const Sentence& given,
                            BracketConvention convention) {
  const bool is_evalb = convention == BracketConvention::kEvalb;
  const CountedBrackets wanted(gold, gold, convention);
  const CountedBrackets found(given, gold, convention);
  BracketCounts counts = {};
  if (is_evalb ? found.words.empty() : gold.words.empty()) {
    counts[kSkippedSentences] = 1;
    return counts;
  }
  if (is_evalb && !std::ranges::equal(wanted.words, found.words, {}, &Word::form, &Word::form)) {
    counts[kErrorSentences] = 1;
    return counts;
  }

  counts[kValidSentences] = 1;
  counts[kGoldBrackets] = std::ssize(wanted.phrases);
  counts[kGivenBrackets] = std::ssize(found.phrases);
  counts[kRightBrackets] = std::ranges::count(Matched(found, wanted), true);
  counts[kCompleteMatches] = wanted.phrases == found.phrases ? 1 : 0;
  counts[kCrossings] = CountCrossings(wanted, found);
  counts[kWithNoCrossing] = counts[kCrossings] == 0 ? 1 : 0;
  counts[kWithTwoCrossingsAtMost] = counts[kCrossings] <= 2 ? 1 : 0;
  counts[kTaggedWords] = std::ssize(wanted.words);
  const auto tag_of = [&](const Word* word) {
    return is_evalb ? word->fine_tag() : WithoutIndex(word->fine_tag());
  };
  for (const auto& [a, b] : std::views::zip(wanted.words, found.words))
    counts[kRightTags] += tag_of(a) == tag_of(b) ? 1 : 0;
  return counts;
}

}  // namespace arcwise
