#include "model/hashed_table.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace arcwise {

// An archive holds each entry as one number, with the hash in its high half, in ascending order.

HashedTable::HashedTable(const Archive& archive, std::string_view key, uint64_t bound) {
  const std::span<const uint64_t> entries = archive.Array<uint64_t>(key);
  Reserve(entries.size());
  for (const uint64_t entry : entries) {
    const auto value = static_cast<uint32_t>(entry);
    archive.Require(value < bound, key);
    Set(entry >> 32, value);
  }
}

void HashedTable::Reserve(size_t count) {
  if (2 * count <= slots_.size()) return;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * count)))) {
    if (slot.key != kEmpty) slots_[PlaceOf(slot.key)] = slot;
  }
}

void HashedTable::Set(uint64_t hash, uint32_t value) {
  Reserve(size_ + 1);
  Slot& slot = slots_[PlaceOf(KeyOf(hash))];
  size_ += slot.key == kEmpty ? 1 : 0;
  slot = {KeyOf(hash), value};
}

std::vector<uint32_t> HashedTable::values() const {
  std::vector<uint32_t> all;
  for (const auto [key, value] : slots_) {
    if (key != kEmpty) all.push_back(value);
  }
  return all;
}

void HashedTable::Save(ArchiveWriter& writer, std::string_view key) const {
  std::vector<uint64_t> entries;
  entries.reserve(size_);
  for (const auto [hash, value] : slots_) {
    if (hash != kEmpty) entries.push_back(uint64_t{hash} << 32 | value);
  }
  std::sort(entries.begin(), entries.end());
  writer.PutArray(key, entries);
}

}  // namespace arcwise
