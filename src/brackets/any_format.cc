#include "brackets/any_format.h"

#include "brackets/reader.h"
#include "conll/block_reader.h"

namespace arcwise {

std::function<std::shared_ptr<const Block>()> BlocksOf(Inputs inputs) {
  while (inputs.paths.size() > 1 && inputs.Peek().empty())
    inputs = inputs.With({inputs.paths.begin() + 1, inputs.paths.end()});
  if (StartsWithTree(inputs.Peek()))
    return [reader = std::make_shared<BracketBlockReader>(inputs)] { return reader->Next(); };
  return [reader = std::make_shared<BlockReader>(inputs)] { return reader->Next(); };
}

std::vector<Sentence> SentencesOf(const std::shared_ptr<const Block>& block, Skipped* skipped) {
  return block->has_brackets ? ReadBrackets(block, skipped) : ReadSentences(block, skipped);
}

std::generator<Sentence> SentencesOf(Inputs inputs) {
  for (const auto next = BlocksOf(std::move(inputs));
       const std::shared_ptr<const Block> block = next();) {
    for (Sentence& sentence : SentencesOf(block)) {
      if (!sentence.words.empty() || sentence.has_phrases) co_yield std::move(sentence);
    }
  }
}

}  // namespace arcwise
