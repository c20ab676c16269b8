#include "encoder/vector_file.h"

#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise::nn {
namespace {

constexpr std::string_view kSpaces = " \t";
constexpr double kLargestValue = 1e9;

std::string_view TrimEnd(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

// Removes and returns the last field of a line that does not end in a space.
std::string_view TakeLastField(std::string_view& line) {
  size_t start = line.size();
  while (start > 0 && line[start - 1] != ' ' && line[start - 1] != '\t') --start;
  const std::string_view field = line.substr(start);
  line = TrimEnd(line.substr(0, start));
  return field;
}

// The numbers that end a line, leaving a word before them.
int CountNumbers(std::string_view line) {
  int count = 0;
  while (ToNumber<double>(TakeLastField(line)) && !line.empty()) ++count;
  return count;
}

// "10 000" is a word, but "gate 0.4" is a word and a number too many.
bool EndsInFraction(std::string_view word) {
  const std::string_view last = TakeLastField(word);
  return !word.empty() && last.find('.') != std::string_view::npos && ToNumber<double>(last);
}

}  // namespace

VectorFile::VectorFile(const std::string& path) : input_(path) {
  if (!NextLine() || (ReadHeader() && !NextLine())) {
    Fail(input_.name(), ": found no vectors, expected lines of a word and its numbers");
  }
  if (!promised_) size_ = CountNumbers(line_);
  if (size_ < 1 || size_ > kLargestSize) {
    Fail(Place(), ": found vectors of size ", size_, ", expected a word and 1 to ", kLargestSize,
         " numbers; use the text format of GloVe, word2vec or fastText");
  }
  vector_.resize(size_);
  is_line_waiting_ = true;
}

bool VectorFile::Next() {
  if (std::exchange(is_line_waiting_, false) || NextLine()) {
    ReadVector();
    ++count_;
    return true;
  }
  if (promised_ && count_ < *promised_) {
    Fail(Place(), ": found ", count_, " vectors, expected the ", *promised_,
         " that line 1 promises; copy the file again, or correct that line");
  }
  return false;
}

// Skips blank lines.
bool VectorFile::NextLine() {
  for (line_ = {}; line_.empty(); ++line_number_) {
    for (bool has_more = true; has_more && unread_.find('\n') == std::string_view::npos;) {
      if (unread_.size() > kLongestLine) {
        Fail(input_.name(), ":", line_number_ + 1, ": found a line of over ", kLongestLine,
             " bytes, which is the limit; use a text format");
      }
      text_.erase(0, text_.size() - unread_.size());
      has_more = input_.AppendTo(text_);
      unread_ = text_;
    }
    if (unread_.empty()) return false;
    line_ = TrimEnd(TakeUntil(unread_, '\n'));
    line_ = WithoutByteOrderMark(line_);
  }
  return true;
}

bool VectorFile::ReadHeader() {
  std::string_view count = line_;
  const std::optional<int> size = ToNumber<int>(TakeLastField(count));
  if (!size) return false;
  promised_ = ToNumber<int64_t>(count);
  size_ = *size;
  return promised_.has_value();
}

void VectorFile::ReadVector() {
  word_ = line_;
  bool is_whole = true;
  for (int i = size_ - 1; i >= 0 && is_whole; --i) {
    const std::string_view field = TakeLastField(word_);
    const std::optional<double> value = ToNumber<double>(field);
    // A word that is only white space leaves nothing before its numbers but that space.
    is_whole = value && field.data() != line_.data();
    if (is_whole && !(std::abs(*value) <= kLargestValue)) {
      Fail(Place(), ": found ", Quote(field), ", expected a finite number; correct the vector");
    }
    vector_[i] = is_whole ? static_cast<float>(*value) : 0;
  }
  if (!is_whole || EndsInFraction(word_)) {
    Fail(Place(), ": found ", CountNumbers(line_), " numbers after the word, expected ", size_,
         "; use a text format in which all vectors have one size");
  }
}

std::string VectorFile::Place() const { return Concat(input_.name(), ":", line_number_); }

}  // namespace arcwise::nn
