#ifndef ARCWISE_ENGINE_NEIGHBOURS_H_
#define ARCWISE_ENGINE_NEIGHBOURS_H_

#include <string>
#include <string_view>
#include <vector>

#include "dependency/parser_model.h"

namespace arcwise {

struct Neighbour {
  std::string kind;  // "word", "tag" or "label".
  std::string name;
  double cosine;
};

// The `count` nearest to `name` in each of a net's embeddings that has it. A word is also sought in
// lower case, if nothing has the name as it is. Fails if there is no such embedding.
std::vector<Neighbour> NeighboursOf(const Model& model, std::string_view name, int count);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_NEIGHBOURS_H_
