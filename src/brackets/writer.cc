#include "brackets/writer.h"

#include <algorithm>

#include "brackets/phrases.h"

namespace arcwise {
namespace {

void WriteTree(const Sentence& sentence, std::string& text) {
  const size_t start = text.size();
  const auto open = [&](std::string_view label) {
    if (text.size() > start) text += ' ';
    text += '(';
    AppendAtom(label, text);
  };
  const auto write_word = [&](int index) {
    const Word& word = sentence.words[index];
    open(word.fine_tag() == kBlank ? "XX" : word.fine_tag());
    text += ' ';
    AppendAtom(word.form, text);
    text += ')';
  };
  if (sentence.wrapper) open(*sentence.wrapper);
  WalkTree(
      sentence.phrases, sentence.length(), [&](int index) { open(sentence.phrases[index].label); },
      write_word, [&](int) { text += ')'; });
  text += sentence.wrapper ? ")\n" : "\n";
}

}  // namespace

void AppendAtom(std::string_view atom, std::string& text) {
  const auto is_plain = [](unsigned char byte) { return byte > ' ' && byte != '(' && byte != ')'; };
  if (std::ranges::all_of(atom, is_plain)) {
    text += atom;
    return;
  }
  for (const char byte : atom)
    is_plain(byte) ? text += byte : text += byte == '(' ? "-LRB-" : (byte == ')' ? "-RRB-" : "_");
}

void WriteBrackets(std::span<const Sentence> sentences, std::string& text) {
  for (const Sentence& sentence : sentences) {
    if (!sentence.words.empty()) {
      WriteTree(sentence, text);
    } else if (sentence.has_phrases) {
      text += "(())\n";
    }
  }
}

}  // namespace arcwise
