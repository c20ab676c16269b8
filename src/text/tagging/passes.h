#ifndef ARCWISE_TEXT_TAGGING_PASSES_H_
#define ARCWISE_TEXT_TAGGING_PASSES_H_

#include <array>
#include <cstdint>
#include <vector>

#include "text/tagging/part_sums.h"
#include "text/tagging/tag_set.h"

namespace arcwise {

// What one pass of the perceptron tagger chooses among. A choice scores the sum of its parts, such
// as NOUN or Case=Dat, and only parts have weights. So a rare tag learns from its common relatives,
// and a feature has a short row of weights even if there are thousands of tags.
struct Pass {
  struct Choice {
    std::vector<int> columns;  // Of its parts.
    int group;                 // The coarser class that it belongs to.
    int rivals = 0;            // Which of `sums` has it and all that it competes with.
    int place = 0;             // Of its score there.
  };

  std::vector<Choice> choices;
  std::vector<PartSums> sums;
  int columns = 0;
};

// A tag set, arranged for two passes. The first gives each word a category: its UPOS, with its XPOS
// where there are few of those. The second picks a whole tag within the category.
struct Passes {
  // What a tag set's columns depend on, apart from its order. Tags that are added later leave it as
  // it is, so that the earlier weights keep their meaning.
  struct Arrangement {
    int32_t category_has_xpos;
    int32_t shared_category_columns = 0;
    int32_t shared_tag_columns = 0;
  };

  // With a `model`, takes the arrangement of its tagger.
  Passes(const TagSet& tag_set, const Archive* model);
  void Save(ArchiveWriter& writer) const;

  int CategoryOf(int tag) const { return tags.choices[tag].group; }

  Arrangement arrangement;
  Pass categories;  // Grouped by UPOS.
  Pass tags;        // Grouped by category.
  std::vector<std::vector<int>> tags_of_category;
  std::vector<std::string> category_names;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_PASSES_H_
