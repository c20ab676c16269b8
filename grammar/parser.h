#ifndef ARCWISE_GRAMMAR_PARSER_H_
#define ARCWISE_GRAMMAR_PARSER_H_

#include <memory>

#include "dependency/parser.h"
#include "dependency/scheme.h"
#include "grammar/treebank_grammar.h"

namespace arcwise {

inline constexpr std::string_view kRulesKey = "grammar/rules";

// Gives the likeliest tree by the grammar that a model holds. The arguments outlive it.
std::unique_ptr<Parser> LoadGrammarParser(const Archive& archive,
                                          const cfg::GrammarSettings& settings,
                                          const Scheme& scheme);

}  // namespace arcwise

#endif  // ARCWISE_GRAMMAR_PARSER_H_
