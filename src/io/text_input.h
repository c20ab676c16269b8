#ifndef ARCWISE_IO_TEXT_INPUT_H_
#define ARCWISE_IO_TEXT_INPUT_H_

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/input_file.h"

namespace arcwise {

// The text of an InputFile as UTF-8 in which every line break is one line feed.
class TextInput {
 public:
  // A byte order mark decides the encoding; without one it is `encoding`, or UTF-8 if that is
  // empty. UTF-8 passes unchecked, so that callers can check it in parallel.
  explicit TextInput(const std::string& path, const std::string& encoding = "");
  ~TextInput();

  // Appends the text that is ready, waiting only if there is none. False at the end of the file.
  bool AppendTo(std::string& text);

  // The same, but leaves carriage returns as they are.
  bool AppendVerbatimTo(std::string& text);

  // Before any text is taken: the first that is no space, and whatever is ready after it.
  std::string_view Peek();

  const InputFile& file() const { return file_; }
  const std::string& name() const { return file_.name(); }

 private:
  class Decoder;

  bool Decode(std::string& text);
  void UnifyLineBreaks(std::string& text, size_t start);

  InputFile file_;
  std::string_view unread_;
  std::string peeked_;
  std::unique_ptr<Decoder> decoder_;
  bool after_carriage_return_ = false;
};

// Fails unless `text`, which starts at line `first_line` of the file `name`, is UTF-8.
void CheckUtf8(std::string_view text, std::string_view name, int64_t first_line);

// Fails unless `encoding` is empty or names an encoding.
void CheckEncoding(const std::string& encoding);

// All the text of a small UTF-8 file, without a byte order mark.
std::string ReadTextFile(const std::string& path);

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

inline std::string_view WithoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

}  // namespace arcwise

#endif  // ARCWISE_IO_TEXT_INPUT_H_
