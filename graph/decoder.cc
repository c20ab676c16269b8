#include "graph/decoder.h"

namespace arcwise {

std::unique_ptr<Decoder> NewDecoder(std::string_view name) {
  if (name == "eisner") return NewEisnerDecoder();
  return name == "undirected" ? NewSpanningTreeDecoder() : NewChuLiuEdmondsDecoder();
}

}  // namespace arcwise
