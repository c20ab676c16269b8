#ifndef ARCWISE_DEPENDENCY_DECODING_PIECES_H_
#define ARCWISE_DEPENDENCY_DECODING_PIECES_H_

#include <algorithm>
#include <span>
#include <vector>

namespace arcwise {

// Decoders take quadratic memory and up to cubic time, so a sentence of more words than this is
// parsed in pieces, and a word finds its head within its piece.
inline constexpr int kLongestPiece = 500;

// A run of words that is parsed like a sentence: its positions count from 1, and 0 is the root.
struct Piece {
  int before;  // The number of words ahead of it in the sentence.
  int length;

  int InSentence(int position) const { return position == 0 ? 0 : before + position; }

  // The piece's share of a sentence's heads. A word whose head lies outside hangs from the root.
  std::vector<int> Cut(std::span<const int> heads) const;

  // Copies the piece's heads into the sentence's, after those of all earlier pieces. With
  // `single_root`, the root of the first piece adopts the roots of the others.
  void Paste(std::span<const int> piece_heads, bool single_root, std::span<int> heads) const;
};

// Calls `visit` with each of the pieces of a sentence, which are about equal, from left to right.
template <typename Visit>
void ForEachPiece(int length, Visit visit, int longest = kLongestPiece) {
  const int pieces = (length + longest - 1) / longest;
  for (int i = 0; i < pieces; ++i) {
    const int before = length * i / pieces;
    visit(Piece{before, length * (i + 1) / pieces - before});
  }
}

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_DECODING_PIECES_H_
