#include "io/line_reader.h"

#include "base/error.h"
#include "base/strings.h"

namespace arcwise {

LineReader::LineReader(Inputs inputs) : inputs_(std::move(inputs)) { inputs_.Check(); }

std::optional<LineReader::Line> LineReader::Next() {
  constexpr size_t kLongestLine = 1 << 20;
  while (pending_.find('\n', taken_) == std::string::npos) {
    pending_.erase(0, std::exchange(taken_, 0));
    if (pending_.size() > kLongestLine)
      Fail(name_, ":", number_ + 1, ": found a line of over 1 MB, which is the limit");
    if (!input_) {
      if (next_file_ == inputs_.paths.size()) return std::nullopt;
      input_ = inputs_.Open(next_file_++);
      name_ = input_->name();
      number_ = 0;
    }
    if (input_->AppendTo(pending_)) continue;
    input_.reset();
    if (!pending_.empty()) pending_ += '\n';
  }
  std::string_view rest = std::string_view(pending_).substr(taken_);
  std::string_view text = TakeUntil(rest, '\n');
  taken_ += text.size() + 1;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  CheckUtf8(text, name_, ++number_);
  return Line{std::string(text), Concat(name_, ":", number_)};
}

}  // namespace arcwise
