#ifndef ARCWISE_BASE_HASH_H_
#define ARCWISE_BASE_HASH_H_

#include <cstdint>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

// These hashes are the same in every process and on every platform. They reach model files, so
// changing one changes the file format.

namespace arcwise {

inline uint64_t Hash(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

// A bijection that spreads every bit over the whole word: the finaliser of SplitMix64.
constexpr uint64_t Scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// The hash of an ordered pair.
constexpr uint64_t Combine(uint64_t first, uint64_t second) {
  return Scramble(Scramble(first + 1) + second);
}

}  // namespace arcwise

#endif  // ARCWISE_BASE_HASH_H_
