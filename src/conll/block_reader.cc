#include "conll/block_reader.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"
#include "conll/spreadsheet.h"
#include "simd/scan.h"

namespace arcwise {
namespace {

// The offset after the last blank line that ends at or after `start`, or 0 if there is none.
size_t EndOfLastBlankLine(std::string_view text, size_t start) {
  for (size_t end = text.size(); end > std::max<size_t>(start, 1); --end) {
    if (text[end - 1] != '\n') continue;
    const size_t before = text.find_last_not_of(" \t", end - 2);
    if (before != std::string_view::npos && text[before] == '\n') return end;
  }
  return 0;
}

}  // namespace

std::optional<Layout> CommonLayout(const Inputs& inputs) {
  if (inputs.paths.size() == 1) return std::nullopt;
  std::optional<Layout> common;
  for (const std::string& path : inputs.paths) {
    std::error_code absent;
    if (path == "-" || !std::filesystem::is_regular_file(path, absent)) return Layout::Conllu();
    BlockReader reader({{path}, inputs.encoding, inputs.skip_invalid});
    const std::shared_ptr<const Block> block = reader.Next();
    if (block->text.find_first_not_of(" \t\n") == std::string::npos) continue;
    if (common && common != block->layout) return Layout::Conllu();
    common = block->layout;
  }
  return common;
}

BlockReader::BlockReader(Inputs inputs) : inputs_(std::move(inputs)) { inputs_.Check(); }

std::shared_ptr<const Block> BlockReader::Next() {
  if (!input_) {
    if (next_file_ == inputs_.paths.size()) return nullptr;
    input_ = inputs_.Open(next_file_++);
    name_ = input_->name();
    line_ = 1;
    layout_.reset();
  }
  std::string text = ReadWholeSentences();
  if (line_ == 1) is_from_spreadsheet_ = IsFromSpreadsheet(text);
  if (is_from_spreadsheet_) text = UnquoteCells(text);
  if (!layout_) DetectLayout(text);
  const int64_t first_line = line_;
  line_ += static_cast<int64_t>(CountLineFeeds(text));
  return std::make_shared<const Block>(
      Block{std::move(text), name_, first_line, layout_ ? *layout_ : Layout::Conllu()});
}

std::string BlockReader::ReadWholeSentences() {
  std::string text = std::exchange(pending_, {});
  while (input_) {
    const size_t start = text.size();
    if (!input_->AppendTo(text)) {
      input_.reset();
    } else if (const size_t end = EndOfLastBlankLine(text, start); end > 0) {
      pending_ = text.substr(end);
      text.resize(end);
      return text;
    } else if (text.size() > kLongestSentenceBytes) {
      if (!layout_) DetectLayout(text);
      Fail(name_, ":", line_, ": found over ", kLongestSentenceBytes >> 20,
           " MB without a blank line, which is the limit; put a blank line between sentences");
    }
  }
  if (!text.ends_with('\n')) text.push_back('\n');
  return text;
}

void BlockReader::DetectLayout(std::string_view text) {
  // The first row decides, unless invalid rows may be skipped.
  std::optional<std::pair<int64_t, std::string_view>> first_row;
  for (int64_t number = line_; !text.empty() && (!first_row || inputs_.skip_invalid); ++number) {
    std::string_view line = TakeUntil(text, '\n');
    while (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    layout_ = Layout::FromDeclaration(line);
    if (layout_) {
      if (layout_->Has(Column::kForm)) return;
      Fail(name_, ":", number, ": found no FORM among the declared columns; add it");
    }
    const bool is_comment = line.starts_with('#');
    if (is_comment && !line.starts_with("#\t")) continue;
    layout_ = Layout::FromFirstRow(line);
    if (layout_) return;
    if (!first_row && !is_comment) first_row = {number, line};
  }
  if (!first_row) return;
  const auto [number, line] = *first_row;
  CheckUtf8(Prefix(line, 1000), name_, number);
  Fail(name_, ":", number, ": found ", Quote(line),
       ", expected a row of CoNLL-U, CoNLL-X or Malt-TAB; for plain text, use parse --text");
}

}  // namespace arcwise
