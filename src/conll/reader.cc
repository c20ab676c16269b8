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

Skipped ForEachTree(const Inputs& inputs, const std::function<void(Sentence)>& take) {
  Skipped skipped;
  bool has_trees = false;
  SentenceReader reader(inputs);
  while (std::optional<Sentence> sentence = reader.Next()) {
    try {
      CheckTree(*sentence);
    } catch (const Error& error) {
      if (!inputs.skip_invalid) throw;
      skipped.emplace_back(error.what());
      continue;
    }
    take(std::move(*sentence));
    has_trees = true;
  }
  skipped.insert_range(skipped.begin(), reader.skipped());
  if (has_trees) return skipped;
  if (!skipped.empty()) Fail(skipped[0], " (no sentence is valid)");
  Fail(Join(inputs.paths, ", "), ": found no sentences, expected a treebank");
}

Treebank ReadTreebank(const Inputs& inputs) {
  Treebank treebank;
  treebank.skipped =
      ForEachTree(inputs, [&](Sentence tree) { treebank.sentences.push_back(std::move(tree)); });
  return treebank;
}

std::vector<Sentence> ReadConllu(std::string text, const std::string& name) {
  if (!text.ends_with('\n')) text.push_back('\n');
  return ReadSentences(std::make_shared<const Block>(Block{std::move(text), name}));
}

}  // namespace arcwise
