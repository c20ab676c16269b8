#include "conll/writer.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "base/strings.h"
#include "conll/block.h"

namespace arcwise {
namespace {

// Appends to a string through a bare pointer: std::string::append costs more than copying a cell.
class Cursor {
 public:
  explicit Cursor(std::string& text) : text_(text), next_(text.data() + text.size()), end_(next_) {}
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor() { text_.resize(next_ - text_.data()); }

  void Put(std::string_view cell, char separator) {
    MakeRoom(cell.size() + 1);
    std::memcpy(next_, cell.data(), cell.size());
    next_ += cell.size();
    *next_++ = separator;
  }

  void Put(int number, char separator) {
    MakeRoom(16);
    if (number >= 0 && number < 100) {
      // Most numbers. Whether one has a tens digit is hard to predict, so there is no branch on it.
      *next_ = static_cast<char>('0' + number / 10);
      next_ += static_cast<int>(number >= 10);
      *next_++ = static_cast<char>('0' + number % 10);
    } else {
      next_ = std::to_chars(next_, end_, number).ptr;
    }
    *next_++ = separator;
  }

  void EndRow() { next_[-1] = '\n'; }

 private:
  void MakeRoom(size_t bytes) {
    if (static_cast<size_t>(end_ - next_) >= bytes) return;
    const size_t used = next_ - text_.data();
    text_.resize(used + bytes + 4096);
    next_ = text_.data() + used;
    end_ = text_.data() + text_.size();
  }

  std::string& text_;
  char* next_;
  char* end_;
};

// Writes the sentences of one layout.
class SentenceWriter {
 public:
  SentenceWriter(const Layout& layout, std::string& text)
      : columns_(layout.columns), is_conllu_(layout == Layout::Conllu()), out_(text) {
    if (layout.Has(Column::kHead)) return;
    columns_.push_back(Column::kHead);
    added_names_ = " HEAD";
    if (layout.Has(Column::kDeprel)) return;
    columns_.push_back(Column::kDeprel);
    added_names_ = " HEAD DEPREL";
  }

  void Write(const Sentence& sentence) {
    other_cell_ = sentence.other_cells.data();
    auto other = sentence.other_lines.begin();
    for (int i = 0; i <= sentence.length(); ++i) {
      for (; other != sentence.other_lines.end() && other->words_before == i; ++other) {
        WriteOtherLine(*other);
      }
      if (i < sentence.length()) WriteRow(i + 1, sentence.words[i]);
    }
    out_.Put("", '\n');
  }

 private:
  void WriteOtherLine(const OtherLine& line) {
    using enum OtherLine::Kind;
    if (line.kind == kMultiwordToken || line.kind == kEmptyNode) {
      WriteRow(line.text, line.cells);
    } else if (!added_names_.empty() && Layout::FromDeclaration(line.text)) {
      out_.Put(Concat(line.text, added_names_), '\n');
    } else {
      out_.Put(line.text, '\n');
    }
  }

  template <typename Id>
  void WriteRow(Id id, const Word& word) {
    // Cells that still lie side by side in the input are copied as one.
    std::string_view run;
    const auto flush = [&] {
      if (run.data() != nullptr) out_.Put(run, '\t');
      run = {};
    };
    const auto put = [&](std::string_view cell) {
      const char* after_run = run.data() + run.size();
      if (after_run != nullptr && cell.data() == after_run + 1 && *after_run == '\t') {
        run = {run.data(), run.size() + 1 + cell.size()};
      } else {
        flush();
        run = cell;
      }
    };
    ForEachColumn(columns_, is_conllu_, [&](size_t, Column column) __attribute__((always_inline)) {
      if (column < Column::kId) {
        put(word.*kTextColumns[static_cast<int>(column)]);
      } else if (column == Column::kOther) {
        put(*other_cell_++);
      } else if (column == Column::kHead && word.head == kNoHead) {
        put(kBlank);
      } else {
        flush();
        column == Column::kId ? out_.Put(id, '\t') : out_.Put(word.head, '\t');
      }
    });
    flush();
    out_.EndRow();
  }

  std::vector<Column> columns_;
  bool is_conllu_;
  std::string_view added_names_;
  const std::string_view* other_cell_ = nullptr;
  Cursor out_;
};

}  // namespace

void WriteSentences(std::span<const Sentence> sentences, std::string& text) {
  for (auto sentence = sentences.begin(); sentence != sentences.end();) {
    const Block* block = sentence->block.get();
    SentenceWriter writer(block->layout, text);
    for (; sentence != sentences.end() && sentence->block.get() == block; ++sentence) {
      writer.Write(*sentence);
    }
  }
}

void RemoveEnhancedGraph(Sentence& sentence) {
  for (Word& word : sentence.words) {
    const bool is_projective_head = ToNumber<int>(word.deps).has_value();
    if (is_projective_head) word.misc = kBlank;
    word.deps = kBlank;
  }
  const std::vector<Column>& columns = sentence.block->layout.columns;
  const auto cells_in_row = std::count(columns.begin(), columns.end(), Column::kOther);
  int other_rows_kept = 0;
  for (auto line = sentence.other_lines.begin(); line != sentence.other_lines.end();) {
    if (line->kind == OtherLine::Kind::kEmptyNode) {
      const auto cells =
          sentence.other_cells.begin() + (line->words_before + other_rows_kept) * cells_in_row;
      sentence.other_cells.erase(cells, cells + cells_in_row);
      line = sentence.other_lines.erase(line);
    } else {
      if (line->kind == OtherLine::Kind::kMultiwordToken) ++other_rows_kept;
      ++line;
    }
  }
}

}  // namespace arcwise
