#ifndef ARCWISE_NEURAL_PARSING_TAG_FINDER_H_
#define ARCWISE_NEURAL_PARSING_TAG_FINDER_H_

#include <array>
#include <span>
#include <vector>

#include "neural/input/tag_columns.h"
#include "nn/linear.h"
#include "text/tagging/tag_set.h"

namespace arcwise::nn {

// The trained layers that score the values of each tag column. They are immutable.
struct TagModel {
  TagModel(const Archive& archive, int encoding);

  TagSet tags;
  std::vector<Linear> layers;
  std::vector<std::array<int, kTagColumns.size()>> values;  // Of each tag, among their outputs.
  std::vector<std::vector<int>> tags_of_upos;
  bool has_upos = false;
};

// Gives a word the whole tag of the training data whose three columns score most together, so that
// they never contradict each other. For one thread.
class TagFinder {
 public:
  explicit TagFinder(const TagModel& model) : model_(model) {}

  // Fills the blank tags of each sentence in which some word has no UPOS, in keeping with the
  // others where it can. `words` has a row for each word of the sentences.
  void Fill(Linear::Input& words, std::span<Sentence* const> sentences);

 private:
  bool NeedsTags(const Sentence& sentence) const;
  int BestTag(int row, const Word& word) const;

  const TagModel& model_;
  std::vector<Word*> open_words_;
  std::vector<int> rows_;
  std::array<Linear::Workspace, kTagColumns.size()> scores_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_TAG_FINDER_H_
