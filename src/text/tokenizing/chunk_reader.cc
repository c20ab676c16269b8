#include "text/tokenizing/chunk_reader.h"

namespace arcwise {

using enum PassageCutter::Rest;

ChunkReader::ChunkReader(Inputs inputs, const TokenizerTables& tables, TextMode mode)
    : inputs_(std::move(inputs)), cutter_(tables, mode) {
  inputs_.Check();
}

std::optional<Chunk> ChunkReader::Next() {
  while (true) {
    const bool has_room = input_ && cutter_.pending().size() < kChunkBytes;
    std::optional<Chunk> chunk = has_room ? std::nullopt : cutter_.Take(input_ ? kComing : kEnded);
    if (!chunk && input_ && IsPaused()) chunk = cutter_.Take(kPaused);
    if (chunk) return chunk;
    if (!input_) {
      if (next_file_ == inputs_.paths.size()) return std::nullopt;
      input_ = inputs_.Open(next_file_++);
      cutter_.Start(input_->name());
    }
    const auto read = [&](std::string& text) { return input_->AppendVerbatimTo(text); };
    if (!cutter_.Append(read)) input_.reset();
  }
}

// Blank lines that are left behind would have no token to record them if the pipe then closed, so
// a writer that has just sent some gets a moment to close it.
bool ChunkReader::IsPaused() {
  constexpr int kMoment = 10;  // In milliseconds.
  const std::string_view text = cutter_.pending();
  const std::string_view spaces = text.substr(text.find_last_not_of(" \t\r\n") + 1);
  const bool has_more_than_a_line_end = spaces.find('\n') + 1 < spaces.size();
  return input_->file().IsSilentFor(has_more_than_a_line_end ? kMoment : 0);
}

}  // namespace arcwise
