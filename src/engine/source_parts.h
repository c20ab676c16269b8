#ifndef ARCWISE_ENGINE_SOURCE_PARTS_H_
#define ARCWISE_ENGINE_SOURCE_PARTS_H_

#include <functional>

#include "engine/sources.h"
#include "engine/stream.h"

namespace arcwise {

// Each of these is the `read` of a stream.

// The parts know their documents only if asked, as finding those is serial work.
std::function<Stream::Group()> TreePartsOf(const Sources& sources, bool finds_documents);

// What the user should know of how tables were read, once that is over.
struct TableRemarks {
  int64_t empty_rows = 0;
  std::vector<std::string> warnings;
};

// For texts and tables. The tables of the tokeniser and the remarks outlive the result.
std::function<Stream::Group()> TextPartsOf(const Sources& sources, const TokenizerTables& tables,
                                           TextMode mode, TableRemarks& remarks);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_SOURCE_PARTS_H_
