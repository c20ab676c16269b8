#ifndef ARCWISE_TEXT_TOKENIZING_PASSAGES_H_
#define ARCWISE_TEXT_TOKENIZING_PASSAGES_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "text/tokenizing/tokenizer.h"

namespace arcwise {

// The most bytes in one run of white space.
inline constexpr size_t kLongestSpace = size_t{2} << 20;

// About how much text a chunk has, unless more is asked for.
inline constexpr size_t kChunkBytes = size_t{16} << 10;

// Whole passages of a file, which can be tokenised on any thread.
struct Chunk {
  struct Passage {
    size_t end;  // It starts where the one before it ends.
    bool starts_paragraph;
    std::optional<std::string> document = {};  // The id of one that starts here.
  };

  // Takes over the passages of a later chunk.
  void Append(Chunk later);

  std::string text;
  std::vector<Passage> passages;
  std::string file;
  int64_t first_line = 1;
  int64_t first_character = 0;
};

// Cuts a stream of text into passages, at places where a sentence is sure to end: after a blank
// line, and after a line that ends as a sentence does or, unless the text is raw, after any line.
// A passage that grows too long is cut where it does least harm. The places depend on the text
// alone, not on how it arrives, and are found without looking past the line.
class PassageCutter {
 public:
  // The tables outlive the cutter.
  PassageCutter(const TokenizerTables& tables, TextMode mode) : tables_(tables), mode_(mode) {}

  // Begins a file, once the one before it has been taken whole.
  void Start(std::string file);

  // Calls `append` with a string to add more text to, and returns what that does.
  template <typename Function>
  auto Append(Function append) {
    text_.erase(0, std::exchange(taken_, 0));
    const absl::Cleanup mend = [this, old_size = text_.size()] { MendLineEnds(old_size); };
    return append(text_);
  }

  // The text that is not taken yet.
  std::string_view pending() const { return std::string_view(text_).substr(taken_); }

  enum class Rest {
    kComing,  // So a passage waits for the next one to begin, in case only spaces follow it.
    kPaused,  // More text may come, but nothing should wait for it.
    kEnded,
  };

  // A chunk of the passages that are complete, if there are any.
  std::optional<Chunk> Take(Rest rest, size_t bytes = kChunkBytes);

 private:
  void MendLineEnds(size_t start);
  size_t PassageLength(std::string_view text) const;
  size_t ForcedLength(std::string_view text, size_t limit) const;
  bool EndsSentence(std::string_view text) const;

  const TokenizerTables& tables_;
  TextMode mode_;
  std::string text_;
  size_t taken_ = 0;
  std::string file_;
  int64_t line_ = 1;
  int64_t character_ = 0;
  size_t line_feeds_ = 1;  // Since the last token.
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_PASSAGES_H_
