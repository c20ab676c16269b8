#include "engine/source_parts.h"

#include <deque>
#include <memory>
#include <utility>

#include "base/error.h"
#include "base/printable.h"
#include "base/unicode.h"
#include "brackets/any_format.h"
#include "conll/documents.h"
#include "table/reader.h"
#include "text/tokenizing/chunk_reader.h"

namespace arcwise {
namespace {

// Puts the texts of many rows into one chunk, so that they cost no more than the lines of a file.
class RowChunker {
 public:
  RowChunker(Sources sources, const TokenizerTables& tables, TextMode mode, TableRemarks& remarks)
      : sources_(std::move(sources)), cutter_(tables, mode), remarks_(remarks) {}

  Stream::Group Next() {
    while (parts_.empty() && ReadRows()) {
    }
    if (parts_.empty()) return nullptr;
    Stream::Group group = GroupOf(std::move(parts_.front()));
    parts_.pop_front();
    return group;
  }

 private:
  // False after the last table.
  bool ReadRows() {
    if (!table_) {
      if (next_file_ == sources_.inputs.paths.size()) return false;
      OpenNextTable();
    }
    const std::vector<TableRow> rows = table_->Next();
    for (const TableRow& row : rows) Add(row);
    if (rows.empty()) table_.reset();
    return true;
  }

  void OpenNextTable() {
    // The name of the ids shows which row is the header, as that of labels does.
    const ColumnNames names = {sources_.inputs.columns.text,
                               sources_.id_column.empty() ? "id" : sources_.id_column};
    table_ = std::make_unique<TableReader>(sources_.inputs.Open(next_file_++), names);
    const TableLayout& layout = *table_->layout();
    text_column_ = table_->Require(layout.TextColumn(names), "text", names.text);
    id_column_ = sources_.id_column.empty()
                     ? layout.Find("id")
                     : table_->Require(layout.Find(sources_.id_column), "id", sources_.id_column);
    rows_ = 0;
    if (const std::string& name = layout.columns[text_column_];
        ToNumber<int>(names.text) && name.contains(' '))
      remarks_.warnings.push_back(
          Concat(table_->name(), ": took ", Quote(name),
                 " for the name of a column; if it is a text, add a header"));
  }

  std::string IdOf(const TableRow& row) const {
    if (std::string id(Trimmed(Printable(row[id_column_]))); !id.empty()) return id;
    const bool is_alone = sources_.inputs.paths.size() == 1 && id_column_ == TableLayout::kNoColumn;
    return is_alone ? Concat(rows_) : Concat(table_->name(), ":", rows_);
  }

  void Add(const TableRow& row) {
    ++rows_;
    if (!row.fault.empty()) {
      if (!sources_.inputs.skip_invalid) Fail(row.fault);
      PartWithRoom(row, "", 0).skipped.push_back(row.fault);
      return;
    }
    remarks_.empty_rows += Trimmed(row[text_column_]).empty() ? 1 : 0;
    cutter_.Start(table_->name());
    cutter_.Append([&](std::string& text) { text += row[text_column_]; });
    const std::string id = IdOf(row);
    while (std::optional<Chunk> more = cutter_.Take(PassageCutter::Rest::kEnded)) {
      if (more->first_character == 0) more->passages[0].document = id;
      std::optional<Chunk>& chunk = PartWithRoom(row, id, more->first_character).chunk;
      if (chunk) chunk->Append(std::move(*more));
    }
  }

  InputPart& PartWithRoom(const TableRow& row, const std::string& id, int64_t character) {
    const auto size_of = [](const Chunk& chunk) { return chunk.text.size(); };
    if (parts_.empty() || parts_.back().chunk.transform(size_of) >= kChunkBytes)
      parts_.push_back(
          {.chunk = Chunk{{}, {}, table_->name(), row.line, character}, .document = Printable(id)});
    return parts_.back();
  }

  Sources sources_;
  PassageCutter cutter_;
  TableRemarks& remarks_;
  size_t next_file_ = 0;
  std::unique_ptr<TableReader> table_;
  int text_column_ = 0;
  int id_column_ = 0;
  int64_t rows_ = 0;
  std::deque<InputPart> parts_;
};

}  // namespace

std::function<Stream::Group()> TreePartsOf(const Sources& sources, bool finds_documents) {
  return [next = BlocksOf(sources.inputs), finds_documents,
          document = std::string()] mutable -> Stream::Group {
    const std::shared_ptr<const Block> block = next();
    if (!block) return nullptr;
    if (block->first_line == 1) document.clear();
    InputPart part = {.block = block, .document = document};
    if (finds_documents) document = LastDocumentIn(block->text).value_or(part.document);
    return GroupOf(std::move(part));
  };
}

std::function<Stream::Group()> TextPartsOf(const Sources& sources, const TokenizerTables& tables,
                                           TextMode mode, TableRemarks& remarks) {
  if (sources.kind == Sources::Kind::kTables)
    return std::bind_front(&RowChunker::Next,
                           std::make_shared<RowChunker>(sources, tables, mode, remarks));
  return [chunks = std::make_shared<ChunkReader>(sources.inputs, tables, mode),
          has_documents = sources.has_documents] -> Stream::Group {
    std::optional<Chunk> chunk = chunks->Next();
    if (!chunk) return nullptr;
    if (has_documents && chunk->first_character == 0) chunk->passages[0].document = chunk->file;
    return GroupOf({.chunk = std::move(chunk)});
  };
}

}  // namespace arcwise
