#ifndef ARCWISE_TEXT_TAGGING_AMBIGUITIES_H_
#define ARCWISE_TEXT_TAGGING_AMBIGUITIES_H_

#include <vector>

#include "model/hashed_table.h"
#include "text/stage_job.h"
#include "text/tagging/passes.h"
#include "text/tagging/tag_set.h"

namespace arcwise {

// Learns each word's ambiguity class: the categories that it was seen with. In training, a word's
// class comes from the other folds of the data, so that it is as often unseen or incomplete as in
// new text.
class Ambiguities {
 public:
  // Words that are `known` stay as they are.
  Ambiguities(const StageJob& job, const TagSet& tags, const Passes& passes,
              const HashedTable& known);

  // For the sentence at an index of a round, in which the job's own come first.
  const HashedTable& ForTraining(const Sentence& sentence, int index) const {
    return tables_[FoldOf(sentence, index)];
  }
  const HashedTable& of_all_data() const { return tables_.back(); }

 private:
  int FoldOf(const Sentence& sentence, int index) const;

  int gold_;
  std::vector<HashedTable> tables_;  // One for each fold, and one more.
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_AMBIGUITIES_H_
