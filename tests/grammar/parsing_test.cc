#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <ranges>
#include <set>

#include "arcwise/grammar.h"
#include "base/error.h"
#include "base/random.h"
#include "base/strings.h"

namespace arcwise {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Strings = std::vector<std::string>;
using Trees = std::map<std::string, double>;  // With the probability of each.

// A grammar of one-letter symbols, whose capitals are nonterminals, and a parser that tries all.
class BruteForce {
 public:
  explicit BruteForce(Random& random) {
    for (const char left : kNonterminals) {
      std::map<std::string, double>& own = rules_[left];
      for (int count = 1 + random.Below(4); count > 0; --count) {
        std::string right;
        for (int size = random.Below(4); size > 0; --size) right += "SABCaab"[random.Below(7)];
        own[right] = 1 + random.Below(9);
      }
      const double total = std::ranges::fold_left(own | std::views::values, 0.0, std::plus());
      for (double& weight : own | std::views::values) weight /= total;
    }
  }

  std::string Notation(bool with_probabilities) const {
    std::string text;
    for (const char left : kNonterminals) {
      for (const auto& [right, probability] : rules_.at(left)) {
        text += std::format("{} ->", left);
        for (const char symbol : right)
          text += symbol >= 'a' ? std::format(" '{}'", symbol) : std::format(" {}", symbol);
        text += with_probabilities ? std::format(" [{:.17f}]\n", probability) : "\n";
      }
    }
    return text + (with_probabilities ? "Quoted -> 'a' [1]\n" : "Quoted -> 'a'\n");
  }

  // The trees in which no nonterminal stands above itself over the same words. If a parse could
  // have that, there are more without end.
  Trees Parses(char symbol, std::string_view words,
               const std::string& above = "") const {  // NOLINT(misc-no-recursion)
    if (symbol >= 'a')
      return words == std::string(1, symbol) ? Trees{{std::string(words), 1}} : Trees();
    Trees trees;
    if (above.contains(symbol)) return trees;
    for (const auto& [right, probability] : rules_.at(symbol)) {
      for (const auto& [text, share] : Sequences(right, words, words.size(), above + symbol))
        trees[std::format("({}{})", symbol, text.empty() ? " " : text)] = probability * share;
    }
    return trees;
  }

 private:
  static constexpr std::string_view kNonterminals = "SABC";

  Trees Sequences(std::string_view symbols, std::string_view words, size_t whole,
                  const std::string& above) const {  // NOLINT(misc-no-recursion)
    if (symbols.empty()) return words.empty() ? Trees{{"", 1}} : Trees();
    Trees all;
    for (size_t cut = symbols.size() == 1 ? words.size() : 0; cut <= words.size(); ++cut) {
      const Trees firsts = Parses(symbols[0], words.substr(0, cut), cut == whole ? above : "");
      if (firsts.empty()) continue;
      for (const auto& [rest, second] :
           Sequences(symbols.substr(1), words.substr(cut), whole, above)) {
        for (const auto& [text, first] : firsts) all[Concat(" ", text, rest)] = first * second;
      }
    }
    return all;
  }

  std::map<char, std::map<std::string, double>> rules_;
};

Strings WordsOf(std::string_view letters) {
  return letters | std::views::transform([](char letter) { return std::string(1, letter); }) |
         std::ranges::to<Strings>();
}

std::vector<v1::Reading> First(size_t count, const v1::Forest& forest) {
  std::vector<v1::Reading> all;
  for (v1::Readings readings = forest.readings(); all.size() < count;) {
    std::optional<v1::Reading> next = readings.Next();
    if (!next) break;
    all.push_back(std::move(*next));
  }
  return all;
}

void ExpectSame(const v1::Forest& plain, const v1::Forest& weighted, const Trees& expected) {
  ASSERT_EQ(plain.Count(), Concat(expected.size()));
  std::multiset<std::string> listed;
  for (const v1::Reading& reading : First(expected.size() + 1, plain))
    listed.insert(reading.brackets);
  ASSERT_TRUE(std::ranges::equal(listed, expected | std::views::keys));

  Trees left = expected;
  double last = 1;
  for (const auto& [brackets, score] : First(expected.size() + 1, weighted)) {
    ASSERT_NEAR(score.value_or(1), std::log(left.at(brackets)), 1e-9);
    ASSERT_LE(score, std::exchange(last, score.value_or(1)) + 1e-9);
    left.erase(brackets);
  }
  ASSERT_TRUE(left.empty());
  const double total = std::ranges::fold_left(expected | std::views::values, 0.0, std::plus());
  ASSERT_NEAR(std::exp(weighted.LogProbability()), total, 1e-9 * total);
}

// An endless list repeats no tree, goes from the best down, and adds up to no more than the total.
void ExpectEndless(const v1::Forest& weighted, const Trees& finite) {
  std::set<std::string> seen;
  double sum = 0;
  double last = std::log(std::ranges::max(finite | std::views::values));
  for (const auto& [brackets, score] : First(finite.size() + 20, weighted)) {
    ASSERT_LE(score, last + 1e-9);
    ASSERT_TRUE(!seen.empty() || score >= last - 1e-9);
    last = score.value_or(1);
    sum += std::exp(last);
    seen.insert(brackets);
  }
  ASSERT_EQ(seen.size(), finite.size() + 20);
  ASSERT_LE(sum, std::exp(weighted.LogProbability()) * (1 + 1e-9));
}

TEST(Grammar, AgreesWithBruteForceOnRandomGrammars) {
  Random random(1);
  int ambiguous = 0;
  int endless = 0;
  for (int round = 0; round < 600; ++round) {
    const BruteForce oracle(random);
    const auto plain = v1::Grammar::FromString(oracle.Notation(false));
    const auto weighted = v1::Grammar::FromString(oracle.Notation(true));
    for (const std::string_view letters : {"", "a", "b", "aa", "ab", "aaa", "aba"}) {
      SCOPED_TRACE(Concat(oracle.Notation(true), letters));
      const Strings words = WordsOf(letters);
      const v1::Forest forest = plain.Parse(words);
      if (forest.is_endless() && letters.size() > 1) continue;  // Brute force would take too long.
      const Trees expected = oracle.Parses('S', letters);
      forest.is_endless() ? ExpectEndless(weighted.Parse(words), expected)
                          : ExpectSame(forest, weighted.Parse(words), expected);
      ASSERT_FALSE(HasFatalFailure());
      ambiguous += expected.size() > 1 ? 1 : 0;
      endless += forest.is_endless() ? 1 : 0;

      const std::optional<v1::Reading> best = weighted.Best(words);
      ASSERT_EQ(best.has_value(), !expected.empty());
      if (best) {
        ASSERT_NEAR(expected.at(best->brackets), std::ranges::max(expected | std::views::values),
                    1e-12);
      }
      const v1::Charts charts = plain.Trace(words);
      const auto is_whole = [](const v1::Charts::Item& item) {
        return item.start == 0 && item.rule.starts_with("S ") && item.rule.ends_with("•");
      };
      ASSERT_EQ(std::ranges::any_of(charts.earley.back(), is_whole), !expected.empty());
      ASSERT_TRUE(words.empty() ||
                  std::ranges::contains(charts.cky[0].back(), "S") == !expected.empty());
    }
  }
  EXPECT_GT(ambiguous, 100);
  EXPECT_GT(endless, 100);
}

TEST(Grammar, CountsCatalanNumbersAndListsLazily) {
  const auto grammar = v1::Grammar::FromString("S -> S S | 'a'");
  EXPECT_EQ(grammar.Parse(Strings(11, "a")).Count(), "16796");
  const v1::Forest forest = grammar.Parse(Strings(61, "a"));
  EXPECT_EQ(forest.Count(), "1583850964596120042686772779038896");
  EXPECT_EQ(First(3, forest).back().tree().words().size(), 61);
}

TEST(Grammar, SumsEndlessParsesAndVeryUnlikelyOnes) {
  const v1::Forest cyclic =
      v1::Grammar::FromString("S -> A [0.5] | 'a' [0.25] | 'b' [0.25]\nA -> S [1]").Parse({"a"});
  EXPECT_EQ(cyclic.Count(), "inf");
  EXPECT_EQ(cyclic.problem(), "endless parses, through the cycle S -> A (line 1), A -> S (line 2)");
  EXPECT_NEAR(cyclic.LogProbability(), std::log(0.5), 1e-9);

  const auto unlikely = v1::Grammar::FromString("S -> 'a' S [0.001] | [0.999]");
  EXPECT_NEAR(unlikely.Parse(Strings(500, "a")).LogProbability(),
              500 * std::log(0.001) + std::log(0.999), 1e-6);
}

TEST(Grammar, ACycleThatNoParseUsesDoesNoHarm) {
  EXPECT_EQ(v1::Grammar::FromString("S -> 'a' 'b' | A 'c'\nA -> A | 'a'").Parse({"a", "b"}).Count(),
            "1");
}

TEST(Grammar, SaysWhyThereIsNoParse) {
  const auto grammar = v1::Grammar::FromString("S -> N V\nN -> 'cats' | 'dogs'\nV -> 'nap'");
  const auto why = [&](const Strings& words) { return grammar.Parse(words).problem(); };
  EXPECT_EQ(why({"nap", "Cats"}), "no parse: the grammar lacks the word \"Cats\"");
  EXPECT_EQ(why({"nap"}), "no parse: found \"nap\" as word 1, expected one of 'cats', 'dogs'");
  EXPECT_EQ(why({"cats"}), "no parse: found the end of the sentence, expected 'nap'");
  EXPECT_EQ(why({"cats", "nap", "nap"}),
            "no parse: found \"nap\" as word 3, expected no more words");
}

TEST(Grammar, PointsOutUselessSymbols) {
  const v1::GrammarFacts facts =
      v1::Grammar::FromString("S -> 'a' | Typo | Loop\nLoop -> 'a' Loop\nAside -> 'b'").Describe();
  EXPECT_THAT(facts.undefined, ElementsAre("Typo"));
  EXPECT_THAT(facts.unreachable, ElementsAre("Aside"));
  EXPECT_THAT(facts.unproductive, ElementsAre("Loop"));
}

TEST(Grammar, RefusesWhatIsPastItsLimitsAndGoesOnAfterAStop) {
  const auto grammar = v1::Grammar::FromString("S -> S S | 'a'");
  EXPECT_THAT([&] { grammar.Parse(Strings(501, "a")); },
              ThrowsMessage<Error>(HasSubstr("limit is 500")));
  EXPECT_THAT([&] { grammar.Trace(Strings(41, "a")); },
              ThrowsMessage<Error>(HasSubstr("limit is 40")));
  int polls = 0;
  EXPECT_THROW(grammar.Parse(Strings(9, "a"),
                             [&] {
                               if (++polls == 5) throw std::range_error("stop");
                             }),
               std::range_error);
  EXPECT_EQ(grammar.Parse(Strings(4, "a")).Count(), "5");
}

}  // namespace
}  // namespace arcwise
