#include "io/line_reader.h"

#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "simd/scan.h"

namespace arcwise {

std::string LineReader::Lines::Place() const { return Concat(file, ":", first); }

LineReader::LineReader(Inputs inputs) : inputs_(std::move(inputs)) { inputs_.Check(); }

std::optional<LineReader::Lines> LineReader::NextBlock() {
  std::string& text = pending_.text;
  for (size_t seen = text.size(); text.find('\n', seen) == std::string::npos;) {
    seen = text.size();
    if (seen > kLongestLineBytes)
      Fail(pending_.Place(), ": found a line of over ", kLongestLineBytes >> 20,
           " MB, which is the limit");
    if (!input_) {
      if (next_file_ == inputs_.paths.size()) return std::nullopt;
      input_ = inputs_.Open(next_file_++);
      pending_ = {"", input_->name(), 1};
    }
    if (input_->AppendTo(text)) continue;
    input_.reset();
    if (text == kByteOrderMark) text.clear();
    if (!text.empty()) text += '\n';
  }
  const size_t end = text.rfind('\n') + 1;
  Lines lines = {std::exchange(text, text.substr(end)), pending_.file, pending_.first};
  lines.text.resize(end);
  if (lines.first == 1 && lines.text.starts_with(kByteOrderMark))
    lines.text.erase(0, kByteOrderMark.size());
  pending_.first += static_cast<int64_t>(CountLineFeeds(lines.text));
  return lines;
}

std::optional<LineReader::Lines> LineReader::NextLine() {
  if (taken_ == block_.text.size()) {
    std::optional<Lines> next = NextBlock();
    if (!next) return std::nullopt;
    block_ = std::move(*next);
    taken_ = 0;
  }
  std::string_view rest = std::string_view(block_.text).substr(taken_);
  const std::string_view line = TakeUntil(rest, '\n');
  taken_ += line.size() + 1;
  CheckUtf8(line, block_.file, block_.first);
  return Lines{std::string(line), block_.file, block_.first++};
}

}  // namespace arcwise
