#ifndef ARCWISE_NN_PACKING_H_
#define ARCWISE_NN_PACKING_H_

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace arcwise::nn {

enum Direction { kForward, kBackward };
inline constexpr std::array kDirections = {kForward, kBackward};

// The order in which a recurrent layer visits a batch of sequences, whose items lie in consecutive
// rows. Each step takes one item from every sequence that has one left, the longest sequence first,
// so a step's sequences are the first ones of the step before and nothing is padded.
class Packing {
 public:
  // Where the items of one step lie in the order.
  struct Step {
    int first;
    int count;
  };

  // There is a sequence, and none is empty.
  void Arrange(std::span<const int> lengths) {
    sequences_.clear();
    int start = 0;
    for (const int length : lengths) {
      sequences_.push_back({start, length});
      start += length;
    }
    std::ranges::sort(sequences_, [](const Step& a, const Step& b) {
      return a.count != b.count ? a.count > b.count : a.first < b.first;
    });
    steps_.clear();
    for (std::vector<int>& order : orders_) order.clear();
    for (int time = 0; time < sequences_.front().count; ++time) AddStep(time);
  }

  std::span<const Step> steps() const { return steps_; }

  // The row of each item, step by step.
  std::span<const int> order(Direction direction) const { return orders_[direction]; }

 private:
  void AddStep(int time) {
    Step step = {static_cast<int>(orders_[kForward].size()), 0};
    for (const auto& [first, length] : sequences_) {
      if (length <= time) break;
      orders_[kForward].push_back(first + time);
      orders_[kBackward].push_back(first + length - 1 - time);
      ++step.count;
    }
    steps_.push_back(step);
  }

  std::vector<Step> sequences_;  // The rows of each.
  std::vector<Step> steps_;
  std::array<std::vector<int>, kDirections.size()> orders_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_PACKING_H_
