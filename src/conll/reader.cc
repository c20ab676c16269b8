#include "conll/reader.h"

#include "base/error.h"
#include "conll/tree.h"

namespace arcwise {

std::optional<Sentence> SentenceReader::Next() {
  while (true) {
    while (next_ < sentences_.size()) {
      Sentence& sentence = sentences_[next_++];
      if (!sentence.words.empty()) return std::move(sentence);
    }
    const std::shared_ptr<const Block> block = blocks_.Next();
    if (!block) return std::nullopt;
    sentences_ = ReadSentences(block, skip_invalid_ ? &skipped_ : nullptr);
    next_ = 0;
  }
}

Treebank ReadTreebank(const Inputs& inputs) {
  Treebank treebank;
  SentenceReader reader(inputs);
  while (std::optional<Sentence> sentence = reader.Next()) {
    try {
      CheckTree(*sentence);
      treebank.sentences.push_back(std::move(*sentence));
    } catch (const Error& error) {
      if (!inputs.skip_invalid) throw;
      treebank.skipped.emplace_back(error.what());
    }
  }
  treebank.skipped.insert(treebank.skipped.begin(), reader.skipped().begin(),
                          reader.skipped().end());
  if (treebank.sentences.empty()) {
    if (!treebank.skipped.empty()) Fail(treebank.skipped[0], " (no sentence is valid)");
    Fail(Join(inputs.paths, ", "), ": found no sentences, expected a treebank");
  }
  return treebank;
}

std::vector<Sentence> ReadConllu(std::string text, const std::string& name) {
  if (!text.ends_with('\n')) text.push_back('\n');
  return ReadSentences(std::make_shared<const Block>(Block{std::move(text), name}));
}

}  // namespace arcwise
