#include "model/hashed_table.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace arcwise {

// An archive holds each entry as one number, with the hash in its high half, in ascending order.

HashedTable::HashedTable(const Archive& archive, std::string_view key, uint64_t bound) {
  const std::span<const uint64_t> entries = archive.Array<uint64_t>(key);
  // Keys that are hashes are all but certain to lie nearer to their homes than this.
  constexpr size_t kFarthest = 200;
  Rehash(entries.size());
  is_in_order_ = true;
  for (const uint64_t entry : entries) {
    const Slot slot = {KeyOf(entry >> 32), static_cast<uint32_t>(entry)};
    archive.Require(slot.value < bound, key);
    const size_t place = PlaceOf(slot.key);
    size_ += slots_[place].key == kEmpty ? 1 : 0;
    slots_[place] = slot;
    if (is_in_order_ && ((place - HomeOf(slot.key)) & (slots_.size() - 1)) > kFarthest)
      Rehash(entries.size());
  }
}

void HashedTable::Rehash(size_t room) {
  is_in_order_ = false;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * room)))) {
    if (slot.key != kEmpty) slots_[PlaceOf(slot.key)] = slot;
  }
}

void HashedTable::Set(uint64_t hash, uint32_t value) {
  if (is_in_order_ || 2 * (size_ + 1) > slots_.size()) Rehash(size_ + 1);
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
