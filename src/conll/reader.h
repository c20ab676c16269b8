#ifndef ARCWISE_CONLL_READER_H_
#define ARCWISE_CONLL_READER_H_

#include <optional>
#include <string>
#include <vector>

#include "conll/block_reader.h"
#include "conll/sentence.h"

namespace arcwise {

// Streams the sentences of some files that have words, holding one block at a time.
class SentenceReader {
 public:
  explicit SentenceReader(const Inputs& inputs)
      : blocks_(inputs), skip_invalid_(inputs.skip_invalid) {}

  std::optional<Sentence> Next();

  const Skipped& skipped() const { return skipped_; }

 private:
  BlockReader blocks_;
  bool skip_invalid_;
  std::vector<Sentence> sentences_;
  size_t next_ = 0;
  Skipped skipped_;
};

// All the sentences of some files, each checked to be a tree.
struct Treebank {
  std::vector<Sentence> sentences;
  Skipped skipped;
};

// Fails if there are no sentences.
Treebank ReadTreebank(const Inputs& inputs);

// The sentences of CoNLL-U text in memory.
std::vector<Sentence> ReadConllu(std::string text, const std::string& name = "<text>");

}  // namespace arcwise

#endif  // ARCWISE_CONLL_READER_H_
