#ifndef ARCWISE_CONLL_DOCUMENTS_H_
#define ARCWISE_CONLL_DOCUMENTS_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// A document starts at a comment "# newdoc id = ID", and goes on to the next or to the end of the
// file. One without an id has an empty one here.

// The id, if the line is such a comment.
std::optional<std::string_view> DocumentStartedBy(std::string_view line);

bool StartsDocument(const Sentence& sentence);

// The id of the last such line in some CoNLL-U.
std::optional<std::string_view> LastDocumentIn(std::string_view text);

// The comment that starts a document, with its line feed.
std::string NewDocumentLine(std::string_view id);

// The document of each of some sentences, which begin within the document `first`. Where there is
// no id, `otherwise` stands for it.
std::vector<std::string_view> DocumentsOf(std::span<const Sentence> sentences,
                                          std::string_view first, std::string_view otherwise);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_DOCUMENTS_H_
