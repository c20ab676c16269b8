#ifndef ARCWISE_IO_LINE_READER_H_
#define ARCWISE_IO_LINE_READER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "io/inputs.h"

namespace arcwise {

// Reads some files of UTF-8 a line at a time, each as soon as it has come.
class LineReader {
 public:
  struct Line {
    std::string text;
    std::string place;  // As in "file:12".
  };

  // Fails at once if a file is missing or the encoding is unknown.
  explicit LineReader(Inputs inputs);

  // Nothing after the last. Fails at a line of over a megabyte.
  std::optional<Line> Next();

 private:
  Inputs inputs_;
  size_t next_file_ = 0;
  std::unique_ptr<TextInput> input_;  // Null once its end was read.
  std::string name_;
  int64_t number_ = 0;
  std::string pending_;
  size_t taken_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_LINE_READER_H_
