#ifndef ARCWISE_ENCODER_VECTOR_FILE_H_
#define ARCWISE_ENCODER_VECTOR_FILE_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/text_input.h"

namespace arcwise::nn {

// Streams word vectors in the text format of GloVe, word2vec or fastText, compressed or not. A line
// is a word, which may hold spaces, and its numbers. A first line of just two whole numbers gives
// the count and the size; without it, the first vector gives the size.
class VectorFile {
 public:
  static constexpr int kLargestSize = 2048;
  static constexpr size_t kLongestLine = size_t{1} << 20;

  // Reads as far as the first vector. This and Next() fail with the line and the cause.
  explicit VectorFile(const std::string& path);

  int size() const { return size_; }

  // Moves to the next vector, or returns false at the end.
  bool Next();

  // These last until the next move.
  std::string_view word() const { return word_; }
  std::span<const float> vector() const { return vector_; }

 private:
  bool NextLine();
  bool ReadHeader();
  void ReadVector();
  std::string Place() const;

  TextInput input_;
  std::string text_;
  std::string_view unread_;
  std::string_view line_;
  int64_t line_number_ = 0;
  bool is_line_waiting_ = false;

  std::optional<int64_t> promised_;
  int64_t count_ = 0;
  int size_ = 0;
  std::string_view word_;
  std::vector<float> vector_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_VECTOR_FILE_H_
