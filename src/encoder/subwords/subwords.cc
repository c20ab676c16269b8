#include "encoder/subwords/subwords.h"

#include <algorithm>

#include "base/strings.h"

namespace arcwise::nn {

Subwords::Subwords(const Archive& archive) {
  std::string_view pieces = archive.Text(kPiecesKey);
  numbers_.reserve(std::ranges::count(pieces, '\0'));
  for (; !pieces.empty(); ++size_) {
    if (const std::string_view piece = TakeUntil(pieces, '\0'); !piece.empty())
      numbers_[piece] = size_;
  }
  const std::span<const int> marks = archive.Array<int>(kMarksKey, 3);
  for (const int mark : marks) archive.Require(0 <= mark && mark < size_, kMarksKey);
  marks_ = {marks[0], marks[1], marks[2]};
}

std::unique_ptr<const Subwords> Subwords::Load(const Archive& archive) {
  const std::string_view kind = archive.Text(kKindKey);
  if (kind == kWordPieceKind) return LoadWordPiece(archive);
  if (kind == kBytePairsKind) return LoadBytePairs(archive);
  if (kind == kUnigramKind) return LoadUnigram(archive);
  archive.FailTooNew("kind of subwords", kind);
}

}  // namespace arcwise::nn
