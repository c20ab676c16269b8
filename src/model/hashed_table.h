#ifndef ARCWISE_MODEL_HASHED_TABLE_H_
#define ARCWISE_MODEL_HASHED_TABLE_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/hash/hash.h"
#include "model/archive.h"

namespace arcwise {

// A number for each of some hashes: a dictionary that stores no strings, and so is small and quick
// to load. It keeps 32 bits of a hash, so among n entries a stranger is mistaken for one of them
// n times in 2^32.
class HashedTable {
 public:
  HashedTable() = default;

  // Requires each value to be below `bound`.
  HashedTable(const Archive& archive, std::string_view key, uint64_t bound = uint64_t{1} << 32);
  void Save(ArchiveWriter& writer, std::string_view key) const;

  void Set(uint64_t hash, uint32_t value);

  std::optional<uint32_t> Find(uint64_t hash) const {
    const Slot& slot = slots_[PlaceOf(KeyOf(hash))];
    return slot.key == kEmpty ? std::nullopt : std::optional(slot.value);
  }

  // In no fixed order.
  std::vector<uint32_t> values() const;

  size_t size() const { return size_; }

 private:
  // Most look-ups miss the cache, and a key beside its value misses it once where abseil's map does
  // twice. The slots are a power of two, of which at most half are taken.
  struct Slot {
    uint32_t key;
    uint32_t value;
  };

  static constexpr uint32_t kEmpty = 0;
  static uint32_t KeyOf(uint64_t hash) { return std::max(static_cast<uint32_t>(hash), kEmpty + 1); }

  // Where the search for a key starts. Hashing again keeps keys from crowding together, whether by
  // craft or by coming in order while the table is small.
  size_t HomeOf(uint32_t key) const {
    return is_in_order_ ? key * slots_.size() >> 32
                        : absl::Hash<uint32_t>()(key) & (slots_.size() - 1);
  }

  // Of the key's own slot, or else of an empty one.
  size_t PlaceOf(uint32_t key) const {
    const size_t mask = slots_.size() - 1;
    size_t place = HomeOf(key);
    while (slots_[place].key != key && slots_[place].key != kEmpty) place = (place + 1) & mask;
    return place;
  }

  void Rehash(size_t room);

  std::vector<Slot> slots_ = std::vector<Slot>(1);
  size_t size_ = 0;
  bool is_in_order_ = false;  // As in an archive, so that loading misses no cache.
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_HASHED_TABLE_H_
