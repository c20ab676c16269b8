#include "brackets/phrases.h"

namespace arcwise {

std::string_view WithoutIndex(std::string_view tag) {
  while (true) {
    const size_t mark = tag.find_last_not_of("0123456789");
    if (mark == tag.npos || mark == 0 || mark + 1 == tag.size() ||
        (tag[mark] != '-' && tag[mark] != '='))
      return tag;
    tag = tag.substr(0, mark);
  }
}

void SetTag(std::string_view tag, Word& word) {
  word.xpos = tag;
  word.upos = tag.starts_with('-') ? tag : CategoryOf(tag);
}

std::vector<Phrase> RootedPhrases(const Sentence& sentence) {
  std::vector<Phrase> phrases;
  phrases.reserve(sentence.phrases.size() + 1);
  const bool has_top =
      !sentence.phrases.empty() && sentence.phrases[0].length() == sentence.length();
  if (!has_top && sentence.length() > 1) phrases.emplace_back(kRootLabel, 0, sentence.length());
  for (const auto& [label, start, end] : sentence.phrases)
    phrases.emplace_back(CategoryOf(label), start, end);
  return phrases;
}

void SetPhrases(std::vector<Phrase> phrases, std::string_view wrapper, Sentence& sentence) {
  std::erase_if(phrases, [](const Phrase& phrase) { return phrase.label == kRootLabel; });
  sentence.phrases = std::move(phrases);
  sentence.wrapper = wrapper;
  sentence.has_phrases = true;
}

}  // namespace arcwise
