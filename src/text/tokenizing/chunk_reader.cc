#include "text/tokenizing/chunk_reader.h"
#include "base/threads.h"

namespace arcwise {

using enum PassageCutter::Rest;

ChunkReader::ChunkReader(Inputs inputs, const TokenizerTables& tables, TextMode mode)
    : inputs_(std::move(inputs)), cutter_(tables, mode) {
  inputs_.Check();
}

// Each stage refills the cache once a chunk, so large ones are quicker. But the last must not keep
// the other threads waiting for long, so they grow with the input.
size_t ChunkReader::ChunkBytes() const {
  return std::clamp(bytes_given_ / 16 / CountThreads(), kChunkBytes, 4 * kChunkBytes);
}

std::optional<Chunk> ChunkReader::Next() {
  const size_t bytes = ChunkBytes();
  while (true) {
    const bool has_room = input_ && cutter_.pending().size() < bytes;
    std::optional<Chunk> chunk =
        has_room ? std::nullopt : cutter_.Take(input_ ? kComing : kEnded, bytes);
    if (!chunk && input_ && IsPaused()) chunk = cutter_.Take(kPaused, bytes);
    if (chunk) {
      bytes_given_ += chunk->text.size();
      return chunk;
    }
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
