#ifndef ARCWISE_CONLL_READER_H_
#define ARCWISE_CONLL_READER_H_

#include <functional>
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

// Gives `take` each sentence of some files, checked to be a tree, and returns the messages of those
// that it skipped. Fails if there are none.
Skipped ForEachTree(const Inputs& inputs, const std::function<void(Sentence)>& take);

// All of those sentences.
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
