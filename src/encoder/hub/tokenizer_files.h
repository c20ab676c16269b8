#ifndef ARCWISE_ENCODER_HUB_TOKENIZER_FILES_H_
#define ARCWISE_ENCODER_HUB_TOKENIZER_FILES_H_

#include <string>

#include "encoder/hub/folder.h"
#include "model/archive.h"

namespace arcwise::nn {

// tokenizer.json, or else the vocabulary of an older WordPiece or BPE tokeniser. Fails if there is
// none.
std::string FindTokenizerFile(const HubFolder& folder);

// Writes what Subwords::Load() reads. The encoder has vectors for `size` subwords.
void ImportTokenizer(const HubFolder& folder, int size, ArchiveWriter& writer);

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_HUB_TOKENIZER_FILES_H_
