#ifndef ARCWISE_MODEL_HASHED_TABLE_H_
#define ARCWISE_MODEL_HASHED_TABLE_H_

#include <cstdint>
#include <optional>
#include <string_view>

#include "absl/container/flat_hash_map.h"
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

  void Set(uint64_t hash, uint32_t value) { values_[static_cast<uint32_t>(hash)] = value; }

  std::optional<uint32_t> Find(uint64_t hash) const {
    const auto entry = values_.find(static_cast<uint32_t>(hash));
    return entry == values_.end() ? std::nullopt : std::optional(entry->second);
  }

  // Pairs of 32 bits of a hash and a value, in no fixed order.
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }
  size_t size() const { return values_.size(); }

 private:
  absl::flat_hash_map<uint32_t, uint32_t> values_;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_HASHED_TABLE_H_
