#ifndef ARCWISE_ENGINE_SOURCE_PARTS_H_
#define ARCWISE_ENGINE_SOURCE_PARTS_H_

#include <functional>

#include "engine/sources.h"
#include "engine/stream.h"

namespace arcwise {

// Each of these is the `read` of a stream.

// The parts know their documents only if asked, as finding those is serial work.
std::function<Stream::Group()> TreePartsOf(const Sources& sources, bool finds_documents);

// For texts and tables. The tables of the tokeniser outlive the result.
std::function<Stream::Group()> TextPartsOf(const Sources& sources, const TokenizerTables& tables,
                                           TextMode mode);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_SOURCE_PARTS_H_
