#include "conll/block.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"
#include "conll/lines.h"
#include "io/text_input.h"

namespace arcwise {
namespace {

inline std::string_view TrimSpaces(std::string_view cell) {
  while (cell.starts_with(' ')) cell.remove_prefix(1);
  while (cell.ends_with(' ')) cell.remove_suffix(1);
  return cell;
}

// The number in an ID or HEAD cell, or kNoHead.
inline int ToPosition(std::string_view cell) {
  constexpr size_t kMostDigits = 9;
  if (cell.empty() || cell.size() > kMostDigits) return kNoHead;
  int position = 0;
  for (const char digit : cell) {
    if (digit < '0' || digit > '9') return kNoHead;
    position = 10 * position + (digit - '0');
  }
  return position;
}

inline bool IsFirstId(std::string_view id) {
  return !id.empty() && id[0] == '1' && (id.size() == 1 || id[1] == '-');
}

// Gathers the lines of a block into sentences.
class SentenceBuilder {
 public:
  SentenceBuilder(const std::shared_ptr<const Block>& block, Skipped* skipped,
                  std::vector<uint32_t>& separators)
      : block_(block),
        columns_(block->layout.columns),
        has_ids_(block->layout.Has(Column::kId)),
        is_conllu_(block->layout == Layout::Conllu()),
        skipped_(skipped),
        lines_(*block, separators) {
    // A block may be one sentence, for which growing step by step would cost as much as reading.
    constexpr size_t kUsualWords = 48;
    draft_.words.reserve(std::min(kUsualWords, lines_.CountCells() / columns_.size()));
    draft_.other_lines.reserve(3);
  }

  std::vector<Sentence> Build() {
    // One pass over the block nearly always spares a check of each line.
    const std::string_view text = block_->text;
    const bool is_utf8 = std::min(FindInvalidUtf8(text), text.find('\0')) == std::string_view::npos;
    draft_.is_canonical = IsCanonical(text);
    while (lines_.Next()) {
      if (lines_.IsBlank()) {
        EndSentence();
        continue;
      }
      if (start_ == nullptr) StartSentence(lines_.line().data(), lines_.number());
      try {
        if (!is_utf8) CheckUtf8(lines_.line(), block_->file, lines_.number());
        AddLine();
      } catch (const Error& error) {
        if (skipped_ == nullptr) throw;
        skipped_->emplace_back(error.what());
        SkipSentence();
      }
    }
    EndSentence();
    return std::move(sentences_);
  }

 private:
  template <typename... Parts>
  [[noreturn]] void FailHere(const Parts&... parts) const {
    Fail(block_->file, ":", lines_.number(), ": ", parts...);
  }

  void StartSentence(const char* start, int64_t line) {
    start_ = start;
    draft_.line = line;
  }

  void EndSentence() {
    if (start_ == nullptr) return;
    // A copy is exactly as large as it must be, and the draft keeps its capacity for any more.
    const bool is_only_one = sentences_.empty() && lines_.IsLast();
    sentences_.push_back(is_only_one ? std::exchange(draft_, {}) : draft_);
    sentences_.back().block = block_;
    ClearDraft();
    start_ = nullptr;
  }

  void ClearDraft() {
    draft_.words.clear();
    draft_.other_lines.clear();
    draft_.other_cells.clear();
  }

  void SkipSentence() {
    std::string_view last = lines_.line();
    while (lines_.Next() && !lines_.IsBlank()) last = lines_.line();
    ClearDraft();
    AddOtherLine(OtherLine::Kind::kInvalid, {start_, last.data() + last.size()});
    EndSentence();
  }

  void AddOtherLine(OtherLine::Kind kind, std::string_view text, const Word& cells = {}) {
    draft_.other_lines.push_back({kind, draft_.length(), text, cells});
  }

  void AddLine() {
    const std::string_view line = lines_.line();
    if (line.starts_with('#') && !IsRowOfHashSign()) {
      AddOtherLine(OtherLine::Kind::kComment, line.substr(0, line.find_last_not_of('\t') + 1));
      return;
    }
    lines_.size() == columns_.size() ? AddRow(lines_) : AddRow(RepairedCells());
  }

  // Where the form comes first, a row may start as a comment does.
  bool IsRowOfHashSign() const {
    return columns_[0] != Column::kId && lines_.size() > 1 && !lines_[1].empty();
  }

  // Accepts spaces in place of tabs, and empty cells after the last column.
  std::vector<std::string_view> RepairedCells() const {
    std::vector<std::string_view> cells(lines_.size());
    for (size_t i = 0; i < cells.size(); ++i) cells[i] = lines_[i];
    while (cells.size() > columns_.size() && TrimSpaces(cells.back()).empty()) cells.pop_back();
    if (cells.size() == columns_.size()) return cells;
    std::vector<std::string_view> pieces = Split(lines_.line(), " \t");
    if (pieces.size() != columns_.size()) {
      FailHere("found ", cells.size() > 1 ? cells.size() : pieces.size(), " columns in ",
               Quote(lines_.line()), ", expected ", columns_.size(),
               "; separate columns with tabs and write _ in empty ones");
    }
    return pieces;
  }

  // Files that were joined may lack the blank line between them.
  void EndSentenceBeforeComments() {
    std::vector<OtherLine>& others = draft_.other_lines;
    const auto last_kept = std::find_if(others.rbegin(), others.rend(), [&](const OtherLine& line) {
      return line.words_before < draft_.length() || line.kind != OtherLine::Kind::kComment;
    });
    const std::vector<OtherLine> comments(last_kept.base(), others.end());
    others.erase(last_kept.base(), others.end());
    EndSentence();
    StartSentence((comments.empty() ? lines_.line() : comments[0].text).data(),
                  lines_.number() - std::ssize(comments));
    for (const OtherLine& comment : comments) AddOtherLine(comment.kind, comment.text);
  }

  template <typename Cells>
  void AddRow(const Cells& cells) {
    if (columns_[0] == Column::kId && !draft_.words.empty() && IsFirstId(cells[0]))
      EndSentenceBeforeComments();
    static constexpr Word kBlankWord;
    Word& word = draft_.words.emplace_back(kBlankWord);
    std::string_view id;
    ForEachColumn(columns_, is_conllu_,
                  [&](size_t i, Column column) __attribute__((always_inline)) {
                    const std::string_view cell = cells[i];
                    if (column == Column::kId) {
                      id = TrimSpaces(cell);
                    } else if (column == Column::kHead) {
                      word.head = ToPosition(TrimSpaces(cell));
                    } else if (column == Column::kOther) {
                      draft_.other_cells.push_back(cell.empty() ? kBlank : cell);
                    } else if (!cell.empty()) {
                      TextOf(word, column) = cell;
                    }
                  });
    // A stray space would make a new tag or label of an old one.
    for (std::string_view* cell : {&word.upos, &word.deprel}) {
      if (cell->back() == ' ' && !TrimSpaces(*cell).empty()) *cell = TrimSpaces(*cell);
    }
    if (has_ids_ && ToPosition(id) != draft_.length()) MakeLastRowOtherLine(id);
    if (draft_.length() > kLongestSentence) {
      FailHere("found a sentence of over ", kLongestSentence,
               " words, which is the limit; put a blank line between sentences");
    }
  }

  void MakeLastRowOtherLine(std::string_view id) {
    const Word cells = draft_.words.back();
    draft_.words.pop_back();
    const size_t mark = std::min(id.find_first_of("-."), id.size());
    const std::optional<int> first = ToNumber<int>(id.substr(0, mark));
    const std::optional<int> second = ToNumber<int>(id.substr(std::min(mark + 1, id.size())));
    const int next = draft_.length() + 1;
    if (second && id[mark] == '-' && first == next && second >= first) {
      AddOtherLine(OtherLine::Kind::kMultiwordToken, id, cells);
    } else if (second > 0 && id[mark] == '.' && first && first < next) {
      AddOtherLine(OtherLine::Kind::kEmptyNode, id, cells);
    } else if (second == 0 && id[mark] == '.') {
      FailHere("found ID ", Quote(id), ", a decimal number, expected ", next,
               "; save ID and HEAD from the data frame as whole numbers");
    } else {
      FailHere("found ID ", Quote(id), ", expected ", next, "; number the words 1, 2, 3 in order");
    }
  }

  const std::shared_ptr<const Block>& block_;
  const Columns& columns_;
  bool has_ids_;
  bool is_conllu_;
  Skipped* skipped_;
  Lines lines_;
  Sentence draft_;
  const char* start_ = nullptr;  // Of the draft's text; null between sentences.
  std::vector<Sentence> sentences_;
};

}  // namespace

std::vector<Sentence> ReadSentences(const std::shared_ptr<const Block>& block, Skipped* skipped) {
  thread_local std::vector<uint32_t> separators;
  return SentenceBuilder(block, skipped, separators).Build();
}

std::string Sentence::Place() const { return Concat(block->file, ":", line); }

std::string Sentence::Place(int index) const {
  const auto others =
      std::count_if(other_lines.begin(), other_lines.end(),
                    [&](const OtherLine& other) { return other.words_before <= index; });
  return Concat(block->file, ":", has_phrases ? line : line + others + index);
}

}  // namespace arcwise
