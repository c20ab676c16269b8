#ifndef ARCWISE_LEARNING_ITEMS_H_
#define ARCWISE_LEARNING_ITEMS_H_

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace arcwise {

// The things that templates can name about one kind of item, such as a state or an arc. Each has a
// slot: first the positions, which hold rows of a WordTable, then the numbers.
struct Notation {
  std::string_view section;  // In a feature file.
  std::vector<std::string_view> positions;
  std::vector<std::string_view> numbers;

  int slots() const { return static_cast<int>(positions.size() + numbers.size()); }
};

// Items are scored this many at a time, one in each lane of a vector.
inline constexpr int kGroupSize = 16;

// Things to be scored. Within a group, the values of one slot lie side by side.
class Items {
 public:
  explicit Items(const Notation& notation) : group_cells_(notation.slots() * kGroupSize) {}

  int size() const { return size_; }
  void Clear() { size_ = 0; }

  // Adds an item, given the value of its first slots, or all, in order.
  template <typename... Values>
  void Add(Values... values) {
    const size_t start = static_cast<size_t>(size_ / kGroupSize) * group_cells_;
    if (size_ % kGroupSize == 0) {
      // Lanes without an item are computed too, and must not point outside the word table.
      cells_.resize(std::max(cells_.size(), start + group_cells_));
      std::fill_n(&cells_[start], group_cells_, 0);
    }
    int32_t* cell = &cells_[start + size_++ % kGroupSize];
    int slot = 0;
    ((cell[kGroupSize * slot++] = values), ...);
  }

  int32_t ValueOf(int item, int slot) const {
    return group(item / kGroupSize)[slot * kGroupSize + item % kGroupSize];
  }

  const int32_t* group(int index) const {
    return &cells_[static_cast<size_t>(index) * group_cells_];
  }

 private:
  int group_cells_;
  int size_ = 0;
  std::vector<int32_t> cells_;
};

// The distance between two positions: exact up to 5, then in steps that widen.
inline int DistanceBucket(int first, int second) {
  const int distance = std::abs(first - second);
  return std::min(distance, 6) + static_cast<int>(distance > 7) + static_cast<int>(distance > 10) +
         static_cast<int>(distance > 15) + static_cast<int>(distance > 25);
}

}  // namespace arcwise

#endif  // ARCWISE_LEARNING_ITEMS_H_
