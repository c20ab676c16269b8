#include "dependency/decoding/pieces.h"

#include "conll/sentence.h"

namespace arcwise {

std::vector<int> Piece::Cut(std::span<const int> heads) const {
  std::vector<int> piece_heads(length + 1, kNoHead);
  for (int word = 1; word <= length; ++word) {
    const int head = heads[before + word] - before;
    piece_heads[word] = head >= 1 && head <= length ? head : 0;
  }
  return piece_heads;
}

void Piece::Paste(std::span<const int> piece_heads, bool single_root, std::span<int> heads) const {
  int root = 0;
  if (single_root && before > 0) {
    root = static_cast<int>(std::find(heads.begin() + 1, heads.end(), 0) - heads.begin());
  }
  for (int word = 1; word <= length; ++word) {
    heads[before + word] = piece_heads[word] == 0 ? root : before + piece_heads[word];
  }
}

}  // namespace arcwise
