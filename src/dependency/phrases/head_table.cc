#include "dependency/phrases/head_table.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/strings.h"
#include "base/unicode.h"
#include "brackets/phrases.h"

namespace arcwise {
namespace {

constexpr std::string_view kPairsKey = "phrases/heads/pairs";
constexpr std::string_view kPreferencesKey = "phrases/heads/preferences";

std::string KindOf(const Constituent& child) {
  return Concat(child.is_word ? "word " : "phrase ", child.name);
}

// How one kind of child stands in the phrases of one category.
struct Tallies {
  double times = 0;
  double phrases = 0;
  double headless = 0;  // Phrases in which no kind that was chosen earlier stands.
  double lean = 0;      // In those, above 0 if it is mostly nearer the end than the start.
};

std::map<std::string, Tallies> Count(std::span<const std::vector<Constituent>> phrases,
                                     const std::set<std::string>& chosen) {
  std::map<std::string, Tallies> tallies;
  for (const std::vector<Constituent>& children : phrases) {
    std::map<std::string, std::vector<int>> places;
    int size = 0;
    for (const Constituent& child : children) {
      if (!child.is_punctuation) places[KindOf(child)].push_back(size++);
    }
    const bool is_headless = std::ranges::none_of(
        places, [&](const auto& entry) { return chosen.contains(entry.first); });
    for (const auto& [kind, own] : places) {
      Tallies& tally = tallies[kind];
      tally.times += static_cast<double>(own.size());
      ++tally.phrases;
      if (!is_headless) continue;
      ++tally.headless;
      tally.lean += std::clamp(own.front() + own.back() + 1 - size, -1, 1);
    }
  }
  return tallies;
}

}  // namespace

std::vector<std::vector<Constituent>> ChildrenOf(const Sentence& sentence,
                                                 std::span<const Phrase> phrases) {
  std::vector<std::vector<Constituent>> children(phrases.size() + 1);
  std::vector<size_t> open = {phrases.size()};
  WalkTree(
      phrases, sentence.length(),
      [&](int index) {
        children[open.back()].emplace_back(phrases[index].label, false, false, index);
        open.push_back(index);
      },
      [&](int index) {
        const Word& word = sentence.words[index];
        children[open.back()].emplace_back(word.coarse_tag(), true, IsAllPunctuation(word.form),
                                           index);
      },
      [&](int) { open.pop_back(); });
  children.pop_back();
  return children;
}

HeadTable::HeadTable(std::span<const Sentence> trees) {
  // The counts settle long before this.
  constexpr size_t kMostTrees = 5000;
  std::map<std::string_view, std::vector<std::vector<Constituent>>> by_category;
  std::map<std::string, double> totals;
  for (const Sentence& tree : trees | std::views::stride(trees.size() / kMostTrees + 1)) {
    const std::vector<Phrase> phrases = RootedPhrases(tree);
    for (auto&& [phrase, children] : std::views::zip(phrases, ChildrenOf(tree, phrases))) {
      for (const Constituent& child : children) ++totals[KindOf(child)];
      by_category[phrase.label].push_back(std::move(children));
    }
  }
  for (const auto& [category, phrases] : by_category) Learn(category, phrases, totals);
}

// Kinds of child are chosen one by one, until every phrase has one. The best kind stands in many of
// the phrases that have none yet, and seldom under any other category. Words that seldom stand
// beside an earlier choice are its alternatives, as plural nouns are of singular ones, and share
// its rank.
void HeadTable::Learn(std::string_view category, std::span<const std::vector<Constituent>> phrases,
                      const std::map<std::string, double>& totals) {
  constexpr int kMostKinds = 40;
  std::set<std::string> chosen;
  std::optional<Preference> of_words;
  for (int rank = 0; rank < kMostKinds; ++rank) {
    const std::map<std::string, Tallies> tallies = Count(phrases, chosen);
    const auto merit = [&](const auto& entry) {
      const auto& [kind, tally] = entry;
      // A phrase inside its own kind is as often a conjunct or a complement as a head.
      const double share =
          kind == Concat("phrase ", category) ? 0.5 : tally.times / totals.at(kind);
      return tally.headless * share * share * tally.headless / tally.phrases;
    };
    const auto best = std::ranges::max_element(tallies, {}, merit);
    if (best == tallies.end() || best->second.headless == 0) return;
    const auto& [kind, tally] = *best;
    Preference preference = {rank, tally.lean > 0 ? 1 : 0};
    if (kind.starts_with("word")) {
      if (!of_words) of_words = preference;
      if (2 * tally.headless > tally.phrases) preference = *of_words;
    }
    preferences_[Concat(category, " ", kind)] = preference;
    chosen.insert(kind);
  }
}

HeadTable::HeadTable(const Archive& archive) {
  const std::vector<std::string> pairs = archive.Strings(kPairsKey);
  const std::span<const int32_t> numbers =
      archive.Array<int32_t>(kPreferencesKey, 2 * pairs.size());
  for (size_t i = 0; i < pairs.size(); ++i)
    preferences_[pairs[i]] = {numbers[2 * i], numbers[2 * i + 1]};
}

void HeadTable::Save(ArchiveWriter& writer) const {
  auto pairs = preferences_ | std::views::keys | std::ranges::to<std::vector>();
  std::ranges::sort(pairs);
  std::vector<int32_t> numbers;
  for (const std::string& pair : pairs)
    numbers.insert(numbers.end(), {preferences_.at(pair).rank, preferences_.at(pair).takes_last});
  writer.PutStrings(kPairsKey, pairs);
  writer.PutArray(kPreferencesKey, numbers);
}

size_t HeadTable::HeadOf(std::string_view category, std::span<const Constituent> children) const {
  constexpr Preference kStranger = {1000, 0};
  constexpr Preference kPunctuation = {2000, 0};
  size_t head = 0;
  int lowest = std::numeric_limits<int>::max();
  for (const auto& [i, child] : std::views::enumerate(children)) {
    const auto entry = preferences_.find(Concat(category, " ", KindOf(child)));
    const auto [rank, takes_last] = child.is_punctuation
                                        ? kPunctuation
                                        : (entry != preferences_.end() ? entry->second : kStranger);
    if (rank > lowest || (rank == lowest && takes_last == 0)) continue;
    head = i;
    lowest = rank;
  }
  return head;
}

}  // namespace arcwise
