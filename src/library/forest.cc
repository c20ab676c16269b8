#include <algorithm>
#include <ranges>
#include <variant>

#include "base/error.h"
#include "base/unicode.h"
#include "brackets/writer.h"
#include "grammar/trees.h"
#include "library/grammar_parts.h"

namespace arcwise::v1 {

struct Forest::Parts {
  std::shared_ptr<const Grammar::Parts> grammar;
  std::vector<std::string> words;
  cfg::Forest forest = {};
  std::string problem = {};
};

struct Readings::Parts {
  std::shared_ptr<const Forest::Parts> source;
  std::variant<cfg::TreeList, cfg::TreeRanking> trees;
};

namespace {

// In the chart even a sure rule costs a little, so that a cycle does.
double Reported(double log_probability) { return log_probability > -1e-10 ? 0 : log_probability; }

Reading ReadingOf(const cfg::Derivation& tree, const cfg::Grammar& grammar,
                  std::span<const std::string> words) {
  std::string text;
  bool is_bare = false;  // Whether the last bracket has only its label so far.
  for (const auto [symbol, word] : tree.marks) {
    const bool opens = symbol != cfg::kNone && word == cfg::kNone;
    if (std::exchange(is_bare, opens) || (symbol != cfg::kNone && !text.empty())) text += ' ';
    if (word == cfg::kNone) text += opens ? '(' : ')';
    if (symbol != cfg::kNone) AppendAtom(opens ? grammar.NameOf(symbol) : words[word], text);
  }
  return {std::move(text),
          grammar.has_probabilities ? std::optional(Reported(tree.score)) : std::nullopt};
}

// A few of some names, as in "a, b, c and 12 more".
std::string SomeOf(const std::vector<std::string>& names) {
  constexpr size_t kShown = 10;
  return Concat(Join(names | std::views::take(kShown), ", "),
                names.size() > kShown ? Concat(" and ", names.size() - kShown, " more") : "");
}

std::string WhyNoParse(cfg::Chart& chart, const cfg::Grammar& grammar,
                       std::span<const std::string> words) {
  std::vector<std::string> names;
  for (const std::string& word : words) {
    if (grammar.Find(word) < 0 && !std::ranges::contains(names, Quote(word)))
      names.push_back(Quote(word));
  }
  if (!names.empty())
    return Concat("no parse: the grammar lacks the word", names.size() > 1 ? "s " : " ",
                  SomeOf(names));
  for (const int symbol : chart.Expected()) names.push_back(grammar.Text(symbol));
  const size_t place = chart.reached();
  return Concat("no parse: found ",
                place == words.size() ? "the end of the sentence"
                                      : Concat(Quote(words[place]), " as word ", place + 1),
                ", expected ", names.size() > 1 ? "one of " : "",
                names.empty() ? "no more words" : SomeOf(names));
}

std::string WhyEndless(const cfg::Forest& forest, const cfg::Grammar& grammar) {
  std::vector<int> cycle = forest.Cycle();
  std::ranges::sort(cycle);
  std::vector<std::string> rules;
  for (const auto same : cycle | std::views::chunk_by(std::equal_to())) {
    const cfg::Grammar::Rule& rule = grammar.rules[same.front()];
    rules.push_back(Concat(grammar.Text(rule), " (line ", rule.line, ")"));
  }
  return rules.empty() ? "" : Concat("endless parses, through the cycle ", SomeOf(rules));
}

}  // namespace

Forest Grammar::Parse(const std::vector<std::string>& words, const Poll& poll) const {
  const std::vector<int> input = parts_->SymbolsOf(words, cfg::kLongestGrammarSentence);
  const auto made = std::make_shared<Forest::Parts>(parts_, words);
  parts_->WithChart([&](cfg::Chart& chart) {
    made->forest = std::move(chart.Parse(input, {.poll = poll}));
    made->problem = made->forest.root == cfg::kNone
                        ? WhyNoParse(chart, parts_->trie.grammar, words)
                        : WhyEndless(made->forest, parts_->trie.grammar);
  });
  return Forest(made);
}

std::optional<Reading> Grammar::Best(const std::vector<std::string>& words,
                                     const Poll& poll) const {
  const std::vector<int> input = parts_->SymbolsOf(words, cfg::kLongestGrammarSentence);
  std::optional<Reading> best;
  parts_->WithChart([&](cfg::Chart& chart) {
    const cfg::Forest& forest = chart.Parse(input, {.keeps_every_edge = false, .poll = poll});
    if (forest.root != cfg::kNone)
      best = ReadingOf(cfg::BestTree(forest), parts_->trie.grammar, words);
  });
  return best;
}

bool Forest::has_parse() const { return parts_->forest.root != cfg::kNone; }
bool Forest::is_endless() const { return has_parse() && !problem().empty(); }
const std::string& Forest::problem() const { return parts_->problem; }
std::string Forest::Count(const Poll& poll) const {
  return is_endless() ? "inf" : parts_->forest.Count(poll);
}

double Forest::LogProbability() const {
  if (!parts_->grammar->trie.grammar.has_probabilities)
    FailUsage("the grammar has no probabilities; give each alternative one, as in [0.4]");
  return Reported(parts_->forest.LogProbability());
}

Readings Forest::readings() const {
  const cfg::Forest& forest = parts_->forest;
  return Readings(is_endless() || parts_->grammar->trie.grammar.has_probabilities
                      ? std::make_shared<Readings::Parts>(parts_, cfg::TreeRanking(forest))
                      : std::make_shared<Readings::Parts>(parts_, cfg::TreeList(forest)));
}

std::optional<Reading> Readings::Next() {
  const Forest::Parts& source = *parts_->source;
  return std::visit([](auto& trees) { return trees.Next(); }, parts_->trees)
      .transform([&](const cfg::Derivation& tree) {
        return ReadingOf(tree, source.grammar->trie.grammar, source.words);
      });
}

}  // namespace arcwise::v1
