#ifndef ARCWISE_GRAMMAR_LISTS_H_
#define ARCWISE_GRAMMAR_LISTS_H_

#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace arcwise::cfg {

// A list of items for each of some numbers, all in one array.
template <typename Item>
class Lists {
 public:
  Lists() = default;

  // The items of each list keep their order.
  Lists(int count, std::span<const std::pair<int, Item>> entries)
      : starts_(count + 1), items_(entries.size()) {
    for (const auto& [number, item] : entries) ++starts_[number];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& [number, item] : entries | std::views::reverse)
      items_[--starts_[number]] = item;
  }

  std::span<const Item> operator[](int number) const {
    return {items_.data() + starts_[number], items_.data() + starts_[number + 1]};
  }

 private:
  std::vector<int> starts_;
  std::vector<Item> items_;
};

// A set of symbols that takes as long to clear as it has members.
class SymbolSet {
 public:
  explicit SymbolSet(int symbols) : has_(symbols) {}

  bool Has(int symbol) const { return has_[symbol] != 0; }
  std::span<const int> members() const { return members_; }

  void Add(int symbol) {
    if (std::exchange(has_[symbol], 1) == 0) members_.push_back(symbol);
  }

  // Adds all that `next` gives for any member, old or new.
  template <typename Next>
  void Close(Next next) {
    for (size_t i = 0; i < members_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
      for (const int symbol : next(members_[i])) Add(symbol);
    }
  }

  void Clear() {
    for (const int symbol : members_) has_[symbol] = 0;
    members_.clear();
  }

 private:
  std::vector<uint8_t> has_;
  std::vector<int> members_;
};

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_LISTS_H_
