#ifndef ARCWISE_IO_LINE_READER_H_
#define ARCWISE_IO_LINE_READER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "io/inputs.h"

namespace arcwise {

// The most that a line of text or a row of a table may take.
inline constexpr size_t kLongestLineBytes = size_t{16} << 20;

// Reads some files in whole lines, each as soon as it has come.
class LineReader {
 public:
  struct Lines {
    std::string text;  // Each line ends in a line feed. It is not yet known to be UTF-8.
    std::string file;
    int64_t first;  // The number of the first line.

    std::string Place() const;
  };

  // Fails at once if a file is missing or the encoding is unknown.
  explicit LineReader(Inputs inputs);

  // All the lines that are ready, or just one, which is checked and has no line feed. Both give
  // nothing after the last. A reader is used in one way only.
  std::optional<Lines> NextBlock();
  std::optional<Lines> NextLine();

 private:
  Inputs inputs_;
  size_t next_file_ = 0;
  std::unique_ptr<TextInput> input_;  // Null once its end was read.
  Lines pending_ = {"", "", 1};
  Lines block_ = {"", "", 1};
  size_t taken_ = 0;  // Of the block.
};

}  // namespace arcwise

#endif  // ARCWISE_IO_LINE_READER_H_
