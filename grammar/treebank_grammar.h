#ifndef ARCWISE_GRAMMAR_TREEBANK_GRAMMAR_H_
#define ARCWISE_GRAMMAR_TREEBANK_GRAMMAR_H_

#include <functional>
#include <map>
#include <span>
#include <string>

#include "conll/sentence.h"
#include "grammar/grammar.h"
#include "grammar/trees.h"
#include "model/settings.h"

namespace arcwise::cfg {

struct GrammarSettings : TrainingSettings {
  static constexpr int kWholeRules = 100;

  bool parent = false;
  int markov = kWholeRules;
  int rare = 1;
  bool word_classes = true;
  float beam_gap = 0;

  void Declare(const SettingVisitor& visit);
};

// The probabilistic grammar of some trees, in the notation, by relative frequency. A nonterminal is
// a category, as in NP; with its parent, NP^S; or the rest of a phrase after its latest children,
// NP<DT/JJ>. A character that the notation does not allow there is written in hex, as _2C for ",".
// The trees are gone through several times, in runs.
using TreeRuns = std::function<void(const std::function<void(std::span<const Sentence>)>& visit)>;
std::string ReadOffGrammar(const TreeRuns& trees, const GrammarSettings& settings);

// The nonterminal of a tag.
std::string NonterminalOf(std::string_view label);

// The category or tag that a nonterminal stands for. Empty for the rest of a phrase.
std::string LabelOf(std::string_view nonterminal);

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_TREEBANK_GRAMMAR_H_
