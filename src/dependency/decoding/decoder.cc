#include "dependency/decoding/decoder.h"

namespace arcwise {

std::unique_ptr<Decoder> NewDecoder(Decoding decoding) {
  if (decoding == Decoding::kEisner) return NewEisnerDecoder();
  return decoding == Decoding::kUndirected ? NewSpanningTreeDecoder() : NewChuLiuEdmondsDecoder();
}

}  // namespace arcwise
