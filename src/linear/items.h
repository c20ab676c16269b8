#ifndef ARCWISE_LINEAR_ITEMS_H_
#define ARCWISE_LINEAR_ITEMS_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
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
  static constexpr int kAllSlots = std::numeric_limits<int>::max();

  explicit Items(const Notation& notation)
      : group_cells_(static_cast<size_t>(notation.slots()) * kGroupSize),
        position_cells_(notation.positions.size() * kGroupSize) {}
  Items(Items&&) = default;  // A copy would point into the original.

  int size() const { return static_cast<int>(size_); }
  void Clear() { size_ = 0; }

  // The slots of an item that are yet to be filled, in order.
  class Rest {
   public:
    explicit Rest(int32_t* cell) : cell_(cell) {}

    template <typename... Values>
    Rest And(Values... values) const {
      int slot = 0;
      ((cell_[kGroupSize * slot++] = values), ...);
      return Rest(cell_ + kGroupSize * slot);
    }

   private:
    int32_t* cell_;
  };

  // Adds an item, given the value of its first slots. Any that no template reads may stay unfilled.
  template <typename... Values>
  Rest Add(Values... values) {
    if (size_ % kGroupSize == 0) AddGroup();
    return Rest(last_group_ + size_++ % kGroupSize).And(values...);
  }

  int32_t ValueOf(int item, int slot) const {
    return group(item / kGroupSize)[slot * kGroupSize + item % kGroupSize];
  }

  const int32_t* group(int index) const {
    return &cells_[static_cast<size_t>(index) * group_cells_];
  }

 private:
  // Lanes without an item are computed too, and must not point outside the word table.
  void AddGroup() {
    const size_t start = size_ / kGroupSize * group_cells_;
    cells_.resize(std::max(cells_.size(), start + group_cells_));
    last_group_ = &cells_[start];
    std::fill_n(last_group_, position_cells_, 0);
  }

  size_t group_cells_;
  size_t position_cells_;
  size_t size_ = 0;
  std::vector<int32_t> cells_;
  int32_t* last_group_ = nullptr;
};

// The distance between two positions: exact up to 5, then in steps that widen.
inline int DistanceBucket(int first, int second) {
  static constexpr std::array<uint8_t, 27> kBuckets = {0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8, 8,
                                                       8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 10};
  return kBuckets[std::min<size_t>(std::abs(first - second), kBuckets.size() - 1)];
}

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_ITEMS_H_
