#include <gmock/gmock.h>

#include "base/error.h"
#include "base/strings.h"
#include "brackets/reader.h"
#include "grammar/grammar.h"
#include "grammar/treebank_grammar.h"

namespace arcwise::cfg {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string RulesIn(std::string_view text) {
  const Grammar grammar = Grammar::Read(text, "g");
  std::string rules = grammar.NameOf(grammar.start) + ":";
  for (const Grammar::Rule& rule : grammar.rules) rules += Concat(" ", grammar.Text(rule), ";");
  return rules;
}

TEST(Notation, ReadsNltkAndTextbooks) {
  EXPECT_EQ(RulesIn("# \xe9\n%start B\nA->B '|' | \"o'clock\" \\\n  | # why\nB -> A/x^y<z>-"),
            "B: A -> B '|'; A -> \"o'clock\"; A ->; B -> A/x^y<z>-;");
  EXPECT_EQ(RulesIn("S → N . | ε\n  | door\nN → door"),
            "S: S -> N '.'; S ->; S -> 'door'; N -> 'door';");
}

TEST(Notation, NamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"\n# nothing", "g: found no rules"},
      {"S -> 'a'\nS 'b'", "g:2: found \"'b'\", expected -> after S"},
      {"S -> 'a\n", "g:1: found \"'a\", expected a closing '"},
      {"'a' -> S", "g:1: found \"'a'\", expected a nonterminal on the left"},
      {"S -> 'a' PRP$", "a nonterminal has only letters"},
      {"S -> a ∣ b", "g:1: found the sign ∣"},
      {"S -> A -> 'a'", "g:1: found a second arrow"},
      {"S -> 'a' [0.5] | 'b'", "g:1: found an alternative without a probability"},
      {"S -> A [1]\nA -> 'a' [0.5] | 'b' [0.4]",
       "g:2: found that the probabilities of A add up to 0.9"},
      {"S -> 'a' [1.5]", "g:1: found [1.5], expected a probability"},
      {"%start T\nS -> 'a'", "g:1: found no rule for the start symbol"},
      {"S -> ‘a’", "g:1: found ‘a’ in curly quotes"},
      {"S -> 'a'\nS -> '\xe9'", "g:2:"},
      {"S -> " + std::string(kMostRules, '|'), "g:1: found over 1000000 rules"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT([&] { Grammar::Read(text, "g"); }, ThrowsMessage<Error>(HasSubstr(message)));
}

TEST(TreebankGrammar, IsReadOffByRelativeFrequency) {
  const std::vector<Sentence> trees = ReadBrackets(std::make_shared<const Block>(
      "(S (NP-SBJ (D a) (J b) (N c)) (, d))\n(S (NP (N c)) (, e))\n", "file"));
  GrammarSettings settings;
  settings.rare = 0;
  EXPECT_THAT(ReadOffGrammar([&](const auto& visit) { visit(trees); }, settings),
              HasSubstr("NP -> D J N [0.5000000000]\nNP -> N [0.5000000000]\nROOT -> S "
                        "[1.0000000000]\nS -> NP _2C [1.0000000000]\n"));
  settings.parent = true;
  settings.markov = 1;
  const std::string rules = ReadOffGrammar([&](const auto& visit) { visit(trees); }, settings);
  EXPECT_THAT(rules, HasSubstr("NP^S -> D NP^S<D> [0.5000000000]\n"));
  EXPECT_THAT(rules, HasSubstr("NP^S<D> -> J NP^S<J> [1.0000000000]\n"));
  for (const std::string_view label : {"-LRB-", "PRP$", "N-D", "_", "ÞÁ"})
    EXPECT_EQ(LabelOf(NonterminalOf(label) + "^S"), label);
}

}  // namespace
}  // namespace arcwise::cfg
