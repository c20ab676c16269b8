#include "encoder/pretrained/windows.h"

#include <algorithm>

#include "base/unicode.h"

namespace arcwise::nn {

void Windows::Clear() {
  subwords_.clear();
  lengths_.clear();
  places_.clear();
}

void Windows::Add(std::span<const Word> sentence) {
  size_t next = places_.size();
  whole_.clear();
  for (const Word& word : sentence) {
    places_.push_back(static_cast<int>(whole_.size()));
    splitter_.Split(Truncate(word.form, kLongestWord), whole_);
    whole_.resize(std::min(whole_.size(), places_.back() + kLongestWord));
    if (std::ssize(whole_) == places_.back()) whole_.push_back(splitter_.marks().unknown);
  }

  const int count = static_cast<int>(whole_.size());
  const int length = std::min(count, room_);
  const int margin = std::max(1, room_ / 8);
  for (int wanted = 0; next < places_.size(); wanted += room_ - 2 * margin) {
    const int first = std::min(wanted, count - length);
    const int end = first + length == count ? count : first + length - margin;
    subwords_.push_back(splitter_.marks().start);
    for (; next < places_.size() && places_[next] < end; ++next)
      places_[next] += static_cast<int>(subwords_.size()) - first;
    subwords_.append_range(std::span(whole_).subspan(first, length));
    subwords_.push_back(splitter_.marks().end);
    lengths_.push_back(length + 2);
  }
}

}  // namespace arcwise::nn
