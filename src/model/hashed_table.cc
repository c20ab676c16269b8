#include "model/hashed_table.h"

#include <algorithm>
#include <vector>

namespace arcwise {

// An archive holds each entry as one number, with the hash in its high half, in ascending order.

HashedTable::HashedTable(const Archive& archive, std::string_view key, uint64_t bound) {
  const std::span<const uint64_t> entries = archive.Array<uint64_t>(key);
  values_.reserve(entries.size());
  for (const uint64_t entry : entries) {
    const auto value = static_cast<uint32_t>(entry);
    archive.Require(value < bound, key);
    Set(entry >> 32, value);
  }
}

void HashedTable::Save(ArchiveWriter& writer, std::string_view key) const {
  std::vector<uint64_t> entries;
  entries.reserve(values_.size());
  for (const auto& [hash, value] : values_) entries.push_back(uint64_t{hash} << 32 | value);
  std::sort(entries.begin(), entries.end());
  writer.PutArray(key, entries);
}

}  // namespace arcwise
