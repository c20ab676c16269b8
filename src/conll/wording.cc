#include "conll/wording.h"

#include <algorithm>
#include <ranges>

#include "conll/comments.h"
#include "conll/misc.h"
#include "conll/tokens.h"

namespace arcwise {

std::vector<int> SubtreeOf(const Sentence& sentence, int word) {
  enum class Lies : uint8_t { kUnknown, kBelow, kElsewhere };
  std::vector<Lies> lies(sentence.length() + 1);  // By id.
  lies[0] = Lies::kElsewhere;
  lies[word + 1] = Lies::kBelow;
  const auto head_of = [&](int id) { return std::max(0, sentence.words[id - 1].head); };
  std::vector<int> subtree;
  for (int id = 1; id <= sentence.length(); ++id) {
    int known = id;
    while (lies[known] == Lies::kUnknown) known = head_of(known);
    for (int step = id; step != known; step = head_of(step)) lies[step] = lies[known];
    if (lies[id] == Lies::kBelow) subtree.push_back(id - 1);
  }
  return subtree;
}

std::string WordingOf(const Sentence& sentence, std::span<const int> words,
                      const PieceChanger& change) {
  std::string text;
  int touching = -1;  // The word that may follow without a space.
  int first = 0;
  for (const SurfaceToken& token : TokensOf(sentence)) {
    const int end = first + static_cast<int>(token.words.size());
    const bool is_whole = std::ranges::lower_bound(words, end) - words.begin() == end - first;
    while (!words.empty() && words[0] < end) {
      const std::span<const int> own = words.first(is_whole ? end - first : 1);
      std::string piece(is_whole ? token.cells->form : sentence.words[own[0]].form);
      if (change) change(own, piece);
      text.append(text.empty() || own[0] == touching ? "" : " ").append(piece);
      words = words.subspan(own.size());
      touching = own.back() + 1 == end && MiscValue(*token.cells, "SpaceAfter=") == "No" ? end : -1;
    }
    first = end;
  }
  return text;
}

std::string WordingOf(const Sentence& sentence, int start, int end, const PieceChanger& change) {
  return WordingOf(sentence, std::views::iota(start, end) | std::ranges::to<std::vector>(), change);
}

std::string TextOfSentence(const Sentence& sentence) {
  const std::string_view comment = CommentOf(sentence, "text");
  return comment.empty() ? WordingOf(sentence, 0, sentence.length()) : std::string(comment);
}

}  // namespace arcwise
