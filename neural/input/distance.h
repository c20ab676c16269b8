#ifndef ARCWISE_NEURAL_INPUT_DISTANCE_H_
#define ARCWISE_NEURAL_INPUT_DISTANCE_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace arcwise::nn {

inline constexpr int kDistanceBuckets = 17;

// Sorts the signed distance between two words into buckets that widen as it grows. Only the
// distance 0 falls into bucket 0.
inline int DistanceBucket(int distance) {
  static constexpr std::array<uint8_t, 17> kBuckets = {0, 1, 2, 3, 4, 5, 5, 6, 6,
                                                       6, 7, 7, 7, 7, 7, 7, 8};
  const int bucket = kBuckets[std::min<int>(std::abs(distance), kBuckets.size() - 1)];
  return distance < 0 ? bucket + kBuckets.back() : bucket;
}

// The same for an arc, whose words are positions as in Tree. Bucket 0 is for arcs from the root.
inline int ArcBucket(int head, int dependent) {
  return head == 0 ? 0 : DistanceBucket(head - dependent);
}

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_INPUT_DISTANCE_H_
