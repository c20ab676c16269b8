#include "conll/surface_text.h"

#include <algorithm>
#include <ranges>

#include "conll/comments.h"
#include "conll/misc.h"
#include "conll/tokens.h"
#include "conll/tree.h"

namespace arcwise {

std::vector<int> SubtreeOf(const Sentence& sentence, int word) {
  std::vector<int> heads = {kNoHead};
  for (const Word& each : sentence.words) heads.push_back(std::max(0, each.head));
  const Dominance dominance(heads);
  std::vector<int> subtree;
  for (int index = 0; index < sentence.length(); ++index) {
    if (dominance.Dominates(word + 1, index + 1)) subtree.push_back(index);
  }
  return subtree;
}

std::string SurfaceTextOf(const Sentence& sentence, std::span<const int> words,
                          const PieceEditor& change) {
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
      touching = own.back() + 1 == end && !HasSpaceAfter(*token.cells) ? end : -1;
    }
    first = end;
  }
  return text;
}

std::string SurfaceTextOf(const Sentence& sentence, int start, int end, const PieceEditor& change) {
  return SurfaceTextOf(sentence, std::views::iota(start, end) | std::ranges::to<std::vector>(),
                       change);
}

std::string TextOfSentence(const Sentence& sentence) {
  const std::string_view comment = CommentOf(sentence, "text");
  return comment.empty() ? SurfaceTextOf(sentence, 0, sentence.length()) : std::string(comment);
}

bool StartsParagraph(const Sentence& sentence) {
  return std::ranges::any_of(sentence.other_lines, [](const OtherLine& line) {
    return line.text.starts_with("# newpar") || line.text.starts_with("# newdoc");
  });
}

std::string RunningTextOf(std::span<const Sentence> sentences) {
  std::string text;
  std::string_view gap;
  for (const Sentence& sentence : sentences) {
    text.append(!text.empty() && StartsParagraph(sentence) ? "\n\n" : gap)
        .append(TextOfSentence(sentence));
    gap = HasSpaceAfter(*TokensOf(sentence).back().cells) ? " " : "";
  }
  return text;
}

}  // namespace arcwise
