#ifndef ARCWISE_LIBRARY_INPUT_PARTS_H_
#define ARCWISE_LIBRARY_INPUT_PARTS_H_

#include <cstdint>
#include <vector>

#include "arcwise/input.h"
#include "dependency/parser_model.h"
#include "engine/stream.h"

namespace arcwise {

// About how many words an input has, and never 0.
size_t EstimateWords(const v1::Input& input);

TextMode ModeOf(v1::TextMode mode);

// Appends the parts of the input that has this number. If it is bad, that is one with an error.
void CutIntoParts(const v1::Input& input, size_t number, const ParserModel& model, TextMode mode,
                  std::vector<InputPart>& parts);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_INPUT_PARTS_H_
