#ifndef ARCWISE_CONLL_LINES_H_
#define ARCWISE_CONLL_LINES_H_

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "conll/block.h"
#include "io/text_input.h"
#include "simd/scan.h"

namespace arcwise {

// Walks over the lines of a block, each split at its tabs.
class Lines {
 public:
  // `separators` is its workspace.
  Lines(const Block& block, std::vector<uint32_t>& separators)
      : text_(block.text), separators_(separators), number_(block.first_line - 1) {
    FindSeparators(text_, separators_);
    ends_ = separators_.data();
  }

  // False at the end, however often it is called there.
  bool Next() {
    if (IsLast()) return false;
    ends_ += size_;
    ++number_;
    size_t start = size_ == 0 ? 0 : ends_[-1] + 1;
    // Files that were joined have byte order marks in the middle.
    while (text_.substr(start).starts_with(kByteOrderMark)) start += kByteOrderMark.size();
    size_t last = 0;
    while (text_[ends_[last]] == '\t') ++last;
    size_ = last + 1;
    line_ = {text_.data() + start, text_.data() + ends_[last]};
    return true;
  }

  bool IsLast() const { return ends_ + size_ == separators_.data() + separators_.size(); }
  size_t CountCells() const { return separators_.size(); }  // Of all lines.

  std::string_view line() const { return line_; }
  int64_t number() const { return number_; }
  bool IsBlank() const {
    return std::ranges::all_of(line_, [](char byte) { return byte == ' ' || byte == '\t'; });
  }

  // The cells of the line.
  size_t size() const { return size_; }
  std::string_view operator[](size_t cell) const {
    return {cell == 0 ? line_.data() : text_.data() + ends_[cell - 1] + 1,
            text_.data() + ends_[cell]};
  }

 private:
  std::string_view text_;
  std::vector<uint32_t>& separators_;
  const uint32_t* ends_;  // Of the line's cells.
  size_t size_ = 0;
  std::string_view line_;
  int64_t number_;
};

}  // namespace arcwise

#endif  // ARCWISE_CONLL_LINES_H_
