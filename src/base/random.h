#ifndef ARCWISE_BASE_RANDOM_H_
#define ARCWISE_BASE_RANDOM_H_

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "base/hash.h"

namespace arcwise {

// SplitMix64. The standard distributions differ between libraries; these draws do not.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(Scramble(seed)) {}

  uint64_t Next() { return Scramble(state_ += 0x9e3779b97f4a7c15); }

  // For checkpoints.
  auto& state(this auto& self) { return self.state_; }

  // Uniform in [0, bound).
  int Below(int bound) { return static_cast<int>(((Next() >> 32) * bound) >> 32); }

  // Uniform in [0, 1).
  float Uniform() { return static_cast<float>(Next() >> 40) * 0x1p-24F; }

  bool Chance(float probability) { return Uniform() < probability; }

  // The numbers below `count`, shuffled.
  std::vector<int> Permutation(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int i = count - 1; i > 0; --i) std::swap(order[i], order[Below(i + 1)]);
    return order;
  }

 private:
  uint64_t state_;
};

}  // namespace arcwise

#endif  // ARCWISE_BASE_RANDOM_H_
