#include "dependency/decoding/observers.h"

#include <algorithm>

namespace arcwise {

PieceObserver MarginObserver(std::span<Margins> margins) {
  return [margins](int sentence, Piece piece, const ArcScores& scores, std::span<const int> heads) {
    const Dominance dominance(heads);
    for (int word = 1; word <= piece.length; ++word) {
      float& margin = margins[sentence][piece.InSentence(word)].head;
      for (int rival = 0; rival <= piece.length; ++rival) {
        // A word cannot hang from its own subtree, but that is all the choice that a root has.
        const bool is_ruled_out =
            heads[word] == 0 ? rival == word : dominance.Dominates(word, rival);
        if (is_ruled_out || rival == heads[word] || scores[rival, word] == ArcScores::kDropped)
          continue;
        margin = std::min(margin, scores[heads[word], word] - scores[rival, word]);
      }
    }
  };
}

PieceObserver CandidateObserver(Trace& trace) {
  return [&trace](int /*sentence*/, Piece piece, const ArcScores& scores,
                  std::span<const int> /*heads*/) {
    trace.candidates.resize(piece.InSentence(piece.length) + 1);
    for (int word = 1; word <= piece.length; ++word) {
      std::vector<HeadCandidate>& candidates = trace.candidates[piece.InSentence(word)];
      for (int head = 0; head <= piece.length; ++head) {
        const float score = scores[head, word];
        if (head != word)
          candidates.push_back({piece.InSentence(head), score == ArcScores::kDropped
                                                            ? std::nullopt
                                                            : std::optional(score)});
      }
      std::ranges::stable_sort(candidates, std::greater(), &HeadCandidate::score);
    }
  };
}

}  // namespace arcwise
