#include "text/tokenizing/splitter_trainer.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"
#include "text/edits.h"

namespace arcwise {
namespace {

// The edits that turn a form into its words, each with a boundary in it. They are views of both
// arguments.
std::vector<Edit> CutsBetween(std::string_view form, std::string_view tabbed) {
  std::vector<Edit> cuts;
  if (const std::vector<std::string_view> words = Split(tabbed, "\t"); Join(words, "") == form) {
    for (size_t i = 1; i < words.size(); ++i)
      cuts.emplace_back(words[i].data() - tabbed.data() - i, "", "\t");
    return cuts;
  }
  for (const Edit& edit : EditsBetween(form, tabbed, 1)) {
    if (cuts.empty() || (cuts.back().to.contains('\t') && edit.to.contains('\t'))) {
      cuts.push_back(edit);
      continue;
    }
    cuts.back().from = form.substr(cuts.back().start, edit.end() - cuts.back().start);
    cuts.back().to = {cuts.back().to.begin(), edit.to.end()};
  }
  return cuts;
}

// A slip, such as "dogs" for "dog's", must not put a common word in doubt wherever it stands.
bool IsOftenSplit(const Tally& split, const Tally& all) {
  const auto total = [](const Tally& tally) {
    int64_t sum = 0;
    for (const auto& entry : tally.Ranked()) sum += entry.count;
    return sum;
  };
  return total(split) >= 5 || 4 * total(split) >= total(all);
}

}  // namespace

SplitLearner::SplitLearner(std::span<const GoldPassage> passages, Expansions& expansions,
                           SplitTables& tables)
    : tables_(tables) {
  struct Analyses {
    Tally all;
    Tally split;
    bool is_capitalized = true;
  };
  std::map<std::string, Analyses> analyses;
  for (const GoldPassage& passage : passages) {
    for (const auto& [token, words] : std::views::zip(passage.tokens, passage.words)) {
      if (LooksPrivate(token.text)) continue;
      Analyses& own = analyses[Folded(token.text)];
      const std::string tabbed = Join(
          words | std::views::transform([](const Word& word) { return Folded(word.form); }), "\t");
      own.all.Add(tabbed);
      if (words.size() > 1) own.split.Add(tabbed);
      own.is_capitalized = own.is_capitalized && IsCapitalized(token.text);
    }
  }
  const auto words_in = [](const Tally& tally) {
    return Split(tally.Ranked()[0].text, "\t") | std::ranges::to<std::vector<std::string>>();
  };
  for (const auto& [form, own] : analyses) {
    examples_.emplace_back(form, own.is_capitalized, words_in(own.all));
    const std::string rule =
        IsOftenSplit(own.split, own.all) ? Expansions::RuleOf(form, words_in(own.split)) : "";
    if (!rule.empty()) expansions.Add(form, rule);
  }
  LearnCuts();
  if (!tables.cuts.empty()) LearnUses(passages);
}

// A cut that few tokens have may be an accident, and is left to the Expansions.
void SplitLearner::LearnCuts() {
  constexpr int kFewestTokens = 2;
  std::map<SplitTables::Cut, int> counts;
  for (const bool is_counting : {true, false}) {
    for (Example& example : examples_) {
      const std::string tabbed = Join(example.words, "\t");
      for (const Edit& edit :
           example.words.size() > 1 ? CutsBetween(example.form, tabbed) : std::vector<Edit>()) {
        const SplitTables::Cut cut = {std::string(edit.from), std::string(edit.to)};
        const auto number = std::ranges::find(tables_.cuts, cut) - tables_.cuts.begin();
        if (!is_counting) example.boundaries.emplace_back(edit.start, edit.end(), number);
        if (is_counting && ++counts[cut] == kFewestTokens && number == std::ssize(tables_.cuts))
          tables_.cuts.push_back(cut);
      }
    }
  }
}

void SplitLearner::LearnUses(std::span<const GoldPassage> passages) {
  struct Counts {
    int tokens = 0;
    int alone = 0;
    int leading = 0;
    int following = 0;
    Tally tags;
  };
  std::map<std::string, Counts> counts;
  for (const Example& example : examples_) {
    for (const auto [i, word] : std::views::enumerate(example.words)) {
      Counts& own = counts[word];
      own.tokens += int{std::ranges::find(example.words, word) == example.words.begin() + i};
      own.alone += int{example.words.size() == 1};
      own.leading += int{i + 1 < std::ssize(example.words)};
      own.following += int{i > 0};
    }
  }
  for (const GoldPassage& passage : passages) {
    for (const Word& word : passage.words | std::views::join) {
      if (const auto own = counts.find(Folded(word.form)); own != counts.end())
        own->second.tags.Add(word.coarse_tag());
    }
  }
  for (const auto& [word, own] : counts) {
    SplitTables::Use use = tables_.UseOf(word);
    use.is_token |= int{own.alone > 0};
    use.leads |= int{own.leading > 1};
    use.follows |= int{own.following > 1};
    use.tokens = std::min(use.tokens + own.tokens, 31);
    for (const Tally::Entry& tag : own.tags.Ranked() | std::views::take(1))
      use.tag = Hash(tag.text);
    if (use.leads) tables_.clitics[SplitTables::RowOf(word, false)] |= SplitTables::BitOf(word);
    if (use.follows) tables_.clitics[SplitTables::RowOf(word, true)] |= SplitTables::BitOf(word);
    tables_.uses.Set(Hash(word), std::bit_cast<uint32_t>(use));
  }
}

void SplitLearner::TrainRound(Perceptron& perceptron, float margin, Random& random) {
  Splitter splitter(tables_);
  for (const int index : random.Permutation(static_cast<int>(examples_.size()))) {
    const Example& example = examples_[index];
    // A clitic that training had only on common words must be found on new ones too.
    const std::string_view stem =
        *std::ranges::min_element(example.words, {}, [&](const std::string& word) {
          return int{tables_.UseOf(word).tokens} - 16 * int{tables_.UseOf(word).is_token};
        });
    if (!splitter.Start(example.form, example.is_capitalized, example.words,
                        random.Chance(0.3F) ? stem : ""))
      continue;
    const std::vector<int> right = splitter.ItemsOf(example.boundaries);
    if (right.empty()) continue;
    perceptron.Redraw(random);
    const std::span<float> scores = splitter.Score(perceptron.model());
    for (float& score : scores) score += margin;
    std::vector<Correction> corrections;
    for (const int item : right) {
      scores[item] -= 2 * margin;
      corrections.push_back({item, 0, 1});
    }
    for (const int item : splitter.BestItems()) corrections.push_back({item, 0, -1});
    perceptron.Learn(splitter.words(), splitter.items(), corrections);
  }
}

}  // namespace arcwise
