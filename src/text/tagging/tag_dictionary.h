#ifndef ARCWISE_TEXT_TAGGING_TAG_DICTIONARY_H_
#define ARCWISE_TEXT_TAGGING_TAG_DICTIONARY_H_

#include <span>
#include <string_view>
#include <vector>

#include "base/hash.h"
#include "model/hashed_table.h"
#include "text/stage_job.h"
#include "text/tagging/passes.h"
#include "text/tagging/word_features.h"

namespace arcwise {

// The forms that training saw so often that they need be offered no other tags than they had there
// (Ratnaparkhi 1996). They make up most of any text, and many leave nothing to choose.
class TagDictionary {
 public:
  struct Entry {
    Spelling spelling;
    std::vector<int> categories;
    std::vector<std::vector<int>> tags;  // Of each of those categories.

    std::span<const int> TagsOf(int category) const;
  };

  // The forms of the job's starting model keep their tags, and gain any new ones.
  static void Learn(const StageJob& job, const TagSet& tags, ArchiveWriter& writer);
  TagDictionary(const Archive& archive, const Passes& passes, const HashedTable& ambiguities);

  // Null for a rarer form.
  const Entry* Find(std::string_view form) const {
    const std::optional<uint32_t> index = index_of_form_.Find(Hash(form));
    return index ? &entries_[*index] : nullptr;
  }

 private:
  HashedTable index_of_form_;
  std::vector<Entry> entries_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_TAG_DICTIONARY_H_
