#ifndef ARCWISE_REPORT_PHRASES_HEAT_MAP_H_
#define ARCWISE_REPORT_PHRASES_HEAT_MAP_H_

#include <span>
#include <string>

#include "conll/sentence.h"
#include "model/insight.h"

namespace arcwise {

// A row for each symbol that a decoder wrote and a column for each word, shaded by attention.
std::string AttentionText(const Sentence& sentence, std::span<const SymbolStep> steps);
std::string AttentionSvg(const Sentence& sentence, std::span<const SymbolStep> steps);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_PHRASES_HEAT_MAP_H_
