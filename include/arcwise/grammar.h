#ifndef ARCWISE_GRAMMAR_H_
#define ARCWISE_GRAMMAR_H_

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arcwise/export.h"
#include "arcwise/monitor.h"
#include "arcwise/sentence.h"

namespace arcwise::v1 {

// One parse of a sentence, in the grammar's own rules.
struct Reading {
  std::string brackets;                   // As in "(S (NP she) (VP sleeps))".
  std::optional<double> log_probability;  // Natural. Only if the grammar has probabilities.

  Tree tree() const { return Tree::FromBrackets(brackets); }
};

// Gives the parses of a sentence one at a time, and finds each only when it is asked for.
class ARCWISE_EXPORT Readings {
 public:
  // Nothing after the last.
  std::optional<Reading> Next();

  // For the library's own use.
  struct Parts;
  explicit Readings(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}

 private:
  std::shared_ptr<Parts> parts_;
};

// All the parses of a sentence, with what they share held once. It is immutable, and keeps its
// grammar alive.
class ARCWISE_EXPORT Forest {
 public:
  bool has_parse() const;

  // Whether a cycle of rules gives it parses without end.
  bool is_endless() const;

  // Why there is no parse, or which rules make the parses endless. Otherwise empty.
  const std::string& problem() const;

  // The number of parses in decimal digits, or "inf" if they are endless.
  std::string Count(const Poll& poll = [] {}) const;

  // The natural logarithm of the total probability of all parses. Fails as bad usage unless the
  // grammar has probabilities.
  double LogProbability() const;

  // The most probable come first or, if they are endless and have no probabilities, the smallest.
  Readings readings() const;

  // For the library's own use.
  struct Parts;
  explicit Forest(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

 private:
  std::shared_ptr<const Parts> parts_;
};

// The charts of a sentence as a textbook draws them.
struct ARCWISE_EXPORT Charts {
  struct Item {
    std::string rule;  // With its dot, as in "S -> NP • VP".
    int start = 0;
    std::string step;  // That added it: "predict", "scan" or "complete".
  };

  std::vector<std::string> words;

  // For each start and each length from 1, the nonterminals that derive those words.
  std::vector<std::vector<std::vector<std::string>>> cky;

  // Earley's item sets: one before each word, and one at the end.
  std::vector<std::vector<Item>> earley;

  // As `arcwise trace` prints them.
  std::string ToText() const;
};

struct GrammarFacts {
  std::string start;
  int rules = 0;
  int nonterminals = 0;
  int words = 0;

  // Nonterminals that are in no parse: those with no rule, those that the start symbol never leads
  // to, and those whose rules never come to an end.
  std::vector<std::string> undefined = {};
  std::vector<std::string> unreachable = {};
  std::vector<std::string> unproductive = {};
};

// A context-free grammar in NLTK's notation, with or without probabilities. It is immutable, copies
// share everything, and any number of threads may use it at once.
class ARCWISE_EXPORT Grammar {
 public:
  // The file may be compressed. The encoding is empty for UTF-8.
  static Grammar Load(const std::filesystem::path& path, const std::string& encoding = "");
  static Grammar FromString(std::string_view rules);

  bool has_probabilities() const;
  GrammarFacts Describe() const;

  // A sentence may have 500 words.
  Forest Parse(const std::vector<std::string>& words, const Poll& poll = [] {}) const;

  // The most probable parse, or else the smallest, in a fraction of a forest's time and memory.
  std::optional<Reading> Best(
      const std::vector<std::string>& words, const Poll& poll = [] {}) const;

  // A sentence may have 40 words.
  Charts Trace(const std::vector<std::string>& words) const;

  // For the library's own use.
  struct Parts;
  explicit Grammar(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

 private:
  std::shared_ptr<const Parts> parts_;
};

}  // namespace arcwise::v1

#endif  // ARCWISE_GRAMMAR_H_
