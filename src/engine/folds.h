#ifndef ARCWISE_ENGINE_FOLDS_H_
#define ARCWISE_ENGINE_FOLDS_H_

#include <span>
#include <string_view>
#include <vector>

#include "conll/sentence.h"
#include "table/labelled_text.h"

namespace arcwise {

// These divide examples for cross-validation. They give each one's fold, from 0, and keep documents
// whole. No fold is empty. They fail if there are too few documents.

// A document starts at "# newdoc". Without that it is a file or, if those are too few, an equal run
// of sentences.
std::vector<int> FoldsOf(std::span<const Sentence> sentences, int folds);

// Rows that agree in a column are a document, and the texts must then have their rows. Without that
// column, equal texts are. Each label is spread evenly.
std::vector<int> FoldsOf(std::span<const LabelledText> texts, std::string_view document_column,
                         int folds);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_FOLDS_H_
