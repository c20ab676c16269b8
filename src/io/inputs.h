#ifndef ARCWISE_IO_INPUTS_H_
#define ARCWISE_IO_INPUTS_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/text_input.h"

namespace arcwise {

// The columns of a table to read, each by its name or its number from 1. An empty one is sought.
struct ColumnNames {
  std::string text = {};
  std::string label = {};
};

// Files to read one after another, and how.
struct Inputs {
  std::vector<std::string> paths;
  std::string encoding = {};  // Empty for UTF-8.
  bool skip_invalid = false;
  ColumnNames columns = {};

  // The first file, from when it is peeked at until it is opened. Copies share it.
  std::shared_ptr<std::unique_ptr<TextInput>> peeked = {};

  // Other files, to be read in the same way.
  Inputs With(std::vector<std::string> others) const {
    return {std::move(others), encoding, skip_invalid, columns};
  }

  // Fails if a file is missing or the encoding is unknown.
  void Check() const;

  // The start of the first file, from its first character that is no space. Even a pipe loses
  // nothing by it.
  std::string_view Peek();

  std::unique_ptr<TextInput> Open(size_t index) const;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_INPUTS_H_
