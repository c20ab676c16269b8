#ifndef ARCWISE_CLASSIFICATION_WORD_SPLITTER_H_
#define ARCWISE_CLASSIFICATION_WORD_SPLITTER_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcwise {

// Cuts a text of any language into the words that classifiers read, by a few rules. Models depend
// on them, so they belong to the file format:
// - the text is put into NFC and lower case, and a run of ASCII that is a web or e-mail address
// becomes "<address>";
// - a run of letters, digits and marks is a word, and so is one of ASCII punctuation, such as
// ":-)";
// - an apostrophe between letters starts a word, as in "don" and "'t";
// - any other character but a space is a word, such as an emoji or a Chinese character.
class WordSplitter {
 public:
  // The words last until the next call, and no longer than `text`.
  std::span<const std::string_view> Split(std::string_view text);

 private:
  void SplitChunk(std::string_view chunk);
  void SplitBySort(std::string_view chunk);

  std::string normal_;
  std::string folded_;
  std::vector<std::string_view> words_;
};

}  // namespace arcwise

#endif  // ARCWISE_CLASSIFICATION_WORD_SPLITTER_H_
