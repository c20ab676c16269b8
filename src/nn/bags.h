#ifndef ARCWISE_NN_BAGS_H_
#define ARCWISE_NN_BAGS_H_

#include <span>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "model/archive.h"

namespace arcwise::nn {

// A list of bags of row numbers. The rows of an embedding that a bag names add up to one vector.
class Bags {
 public:
  Bags() = default;

  // Every row is checked to be below `row_count`.
  Bags(const Archive& archive, std::string_view key, int row_count) {
    int end = 0;
    const std::span<const int> rows = archive.Array<int>(Concat(key, "/rows"));
    for (const int row : rows) archive.Require(0 <= row && row < row_count, key);
    rows_.assign(rows.begin(), rows.end());
    for (const int size : archive.Array<int>(Concat(key, "/sizes"))) {
      archive.Require(0 <= size && size <= std::ssize(rows) - end, key);
      bounds_.push_back(end += size);
    }
  }

  void Save(ArchiveWriter& writer, std::string_view key) const {
    std::vector<int> sizes(size());
    for (int bag = 0; bag < size(); ++bag) sizes[bag] = bounds_[bag + 1] - bounds_[bag];
    writer.PutArray(Concat(key, "/rows"), rows_);
    writer.PutArray(Concat(key, "/sizes"), sizes);
  }

  // One bag for each row below `count`.
  static Bags Singletons(int count) {
    Bags bags;
    for (int row = 0; row < count; ++row) bags.Add({&row, 1});
    return bags;
  }

  void Clear() {
    rows_.clear();
    bounds_.resize(1);
  }

  void Add(std::span<const int> bag) {
    rows_.insert(rows_.end(), bag.begin(), bag.end());
    bounds_.push_back(static_cast<int>(rows_.size()));
  }

  int size() const { return static_cast<int>(bounds_.size()) - 1; }

  std::span<const int> operator[](int bag) const {
    return std::span(rows_).subspan(bounds_[bag], bounds_[bag + 1] - bounds_[bag]);
  }

 private:
  std::vector<int> rows_;
  std::vector<int> bounds_ = {0};
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_BAGS_H_
