#include "conll/tokens.h"

#include <algorithm>

#include "base/strings.h"

namespace arcwise {

std::vector<SurfaceToken> TokensOf(const Sentence& sentence) {
  const std::span<const Word> words = sentence.words;
  std::vector<SurfaceToken> tokens;
  tokens.reserve(words.size());
  int next = 0;
  const auto add_words_up_to = [&](int end) {
    for (; next < end; ++next) tokens.push_back({&words[next], words.subspan(next, 1)});
  };
  for (const OtherLine& line : sentence.other_lines) {
    if (line.kind != OtherLine::Kind::kMultiwordToken || line.words_before < next) continue;
    add_words_up_to(line.words_before);
    const std::optional<int> last = ToNumber<int>(line.text.substr(line.text.find('-') + 1));
    const int end = std::min(last.value_or(0), sentence.length());
    if (end <= next) continue;
    tokens.push_back({&line.cells, words.subspan(next, end - next)});
    next = end;
  }
  add_words_up_to(sentence.length());
  return tokens;
}

}  // namespace arcwise
