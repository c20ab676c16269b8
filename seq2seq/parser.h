#ifndef ARCWISE_SEQ2SEQ_PARSER_H_
#define ARCWISE_SEQ2SEQ_PARSER_H_

#include <memory>

#include "dependency/parser.h"
#include "dependency/scheme.h"
#include "seq2seq/settings.h"

namespace arcwise::nn {

// The arguments outlive the parser.
std::unique_ptr<Parser> LoadSeq2SeqParser(const Archive& archive, const Seq2SeqSettings& settings,
                                          const Scheme& scheme);

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_PARSER_H_
