#ifndef ARCWISE_MODEL_VOCABULARY_H_
#define ARCWISE_MODEL_VOCABULARY_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "base/strings.h"
#include "model/archive.h"

namespace arcwise {

// Numbers strings from 0, in the order in which they were added.
class Vocabulary {
 public:
  static constexpr int kAbsent = -1;

  Vocabulary() = default;
  Vocabulary(const Archive& archive, std::string_view key);
  void Save(ArchiveWriter& writer, std::string_view key) const { writer.PutStrings(key, strings_); }

  // The number of `text`, which is added if it is new.
  int Add(std::string_view text);

  int Find(std::string_view text) const {
    const auto entry = ids_.find(ToAbsl(text));
    return entry == ids_.end() ? kAbsent : entry->second;
  }

  int size() const { return static_cast<int>(strings_.size()); }
  const std::string& operator[](int id) const { return strings_[id]; }
  const std::vector<std::string>& strings() const { return strings_; }

 private:
  std::vector<std::string> strings_;
  absl::flat_hash_map<std::string, int> ids_;
};

// The number of a text's label, which another file may write in another case if it has several
// letters.
int FindInAnyCase(const Vocabulary& labels, std::string_view label);

// Counts how often each string occurs.
class Tally {
 public:
  void Add(std::string_view text);

  struct Entry {
    std::string text;
    int count;
  };

  // The commonest first, and among equals the one that was seen first.
  std::vector<Entry> Ranked() const;

 private:
  Vocabulary vocabulary_;
  std::vector<int> counts_;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_VOCABULARY_H_
