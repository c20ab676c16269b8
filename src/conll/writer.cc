#include "conll/writer.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "conll/block.h"

namespace arcwise {
namespace {

// Writes the cells of a row through a bare pointer: std::string::append costs more than the copy.
class RowWriter {
 public:
  static constexpr size_t kLongestNumber = 11;

  explicit RowWriter(char* start) : next_(start) {}

  // Cells that still lie side by side in the input are copied as one.
  void Put(std::string_view cell) {
    if (has_run_ && AreNeighbours(run_, cell)) {
      run_ = {run_.data(), run_.size() + 1 + cell.size()};
      return;
    }
    Flush();
    run_ = cell;
    has_run_ = true;
  }

  void Put(int number) {
    Flush();
    if (number >= 0 && number < 100) {
      // Most numbers. Whether one has a tens digit is hard to predict, so there is no branch on it.
      *next_ = static_cast<char>('0' + number / 10);
      next_ += static_cast<int>(number >= 10);
      *next_++ = static_cast<char>('0' + number % 10);
    } else {
      next_ = std::to_chars(next_, next_ + kLongestNumber, number).ptr;
    }
    *next_++ = '\t';
  }

  // Returns the end of the row.
  char* Finish() {
    Flush();
    next_[-1] = '\n';
    return next_;
  }

 private:
  void Flush() {
    if (!std::exchange(has_run_, false)) return;
    next_ = std::copy(run_.begin(), run_.end(), next_);
    *next_++ = '\t';
  }

  char* next_;
  std::string_view run_;
  bool has_run_ = false;
};

// Writes the sentences of one layout.
class SentenceWriter {
 public:
  SentenceWriter(const Layout& layout, bool converts, std::string& text)
      : columns_(layout.columns),
        is_conllu_(layout == Layout::Conllu()),
        converts_(converts),
        text_(text),
        used_(text.size()) {
    for (const auto& [column, name] :
         {std::pair(Column::kHead, " HEAD"), {Column::kDeprel, " DEPREL"}}) {
      if (layout.Has(column)) continue;
      columns_.push_back(column);
      added_names_ += name;
    }
  }

  SentenceWriter(const SentenceWriter&) = delete;
  SentenceWriter& operator=(const SentenceWriter&) = delete;
  ~SentenceWriter() { text_.resize(used_); }

  void Write(const Sentence& sentence) {
    other_cell_ = sentence.other_cells.data();
    auto other = sentence.other_lines.begin();
    for (int i = 0; i <= sentence.length(); ++i) {
      for (; other != sentence.other_lines.end() && other->words_before == i; ++other) {
        WriteOtherLine(*other);
      }
      if (i < sentence.length()) WriteRow(i + 1, 0, sentence.words[i]);
    }
    WriteLine("");
  }

 private:
  void WriteOtherLine(const OtherLine& line) {
    using enum OtherLine::Kind;
    if (line.kind == kMultiwordToken || line.kind == kEmptyNode) {
      WriteRow(line.text, line.text.size(), line.cells);
    } else if ((converts_ || !added_names_.empty()) && Layout::FromDeclaration(line.text)) {
      if (!converts_) WriteLine(Concat(line.text, added_names_));
    } else {
      WriteLine(line.text);
    }
  }

  char* RoomFor(size_t bytes) {
    if (text_.size() - used_ < bytes) text_.resize(used_ + bytes + 4096);
    return &text_[used_];
  }

  void WriteLine(std::string_view line) {
    *std::copy(line.begin(), line.end(), RoomFor(line.size() + 1)) = '\n';
    used_ += line.size() + 1;
  }

  template <typename Id>
  [[gnu::flatten]] void WriteRow(Id id, size_t id_size, const Word& word) {
    size_t bytes = 0;
    const std::string_view* other = other_cell_;
    ForEachColumn(columns_, is_conllu_, [&](size_t, Column column) {
      bytes += 1 + (column < Column::kId       ? TextOf(word, column).size()
                    : column == Column::kOther ? other++->size()
                                               : id_size + RowWriter::kLongestNumber);
    });
    RowWriter row(RoomFor(bytes));
    ForEachColumn(columns_, is_conllu_, [&](size_t, Column column) {
      if (column < Column::kId) {
        row.Put(TextOf(word, column));
      } else if (column == Column::kOther) {
        row.Put(*other_cell_++);
      } else if (column == Column::kId) {
        row.Put(id);
      } else {
        word.head == kNoHead ? row.Put(kBlank) : row.Put(word.head);
      }
    });
    used_ = row.Finish() - text_.data();
  }

  Columns columns_;
  bool is_conllu_;
  bool converts_;
  std::string added_names_;
  const std::string_view* other_cell_ = nullptr;
  std::string& text_;
  size_t used_;
};

}  // namespace

void WriteSentences(std::span<const Sentence> sentences, std::string& text,
                    const std::optional<Layout>& layout) {
  for (auto sentence = sentences.begin(); sentence != sentences.end();) {
    const Block* block = sentence->block.get();
    const bool converts = layout && layout != block->layout;
    if (converts && block->layout.Has(Column::kOther)) {
      Fail(block->file, ": found columns that the other inputs lack (",
           block->layout.other_names.substr(1),
           "), expected files that fit one output; parse this one alone");
    }
    // Only a file with no rows can differ from a layout that has further columns.
    SentenceWriter writer(converts && !layout->Has(Column::kOther) ? *layout : block->layout,
                          converts, text);
    for (; sentence != sentences.end() && sentence->block.get() == block; ++sentence) {
      writer.Write(*sentence);
    }
  }
}

}  // namespace arcwise
