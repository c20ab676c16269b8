#ifndef ARCWISE_NEURAL_INPUT_ARC_ENDS_H_
#define ARCWISE_NEURAL_INPUT_ARC_ENDS_H_

#include <span>

#include "conll/tree.h"
#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// With a row for each word of the trees, calls visit(row, row of its head) for each arc that is not
// from the root.
template <typename Visit>
void ForEachArcRow(std::span<const Tree> trees, const Visit& visit) {
  int before = 0;
  for (const Tree& tree : trees) {
    for (int word = 1; word <= tree.length(); ++word) {
      if (tree.heads[word] != 0) visit(before + word - 1, before + tree.heads[word] - 1);
    }
    before += tree.length();
  }
}

// The input of the label classifier: each word's row, then that of its head or zeros for the root.
inline Floats JoinArcEnds(ConstFloats words, std::span<const Tree> trees, Matrix& ends) {
  Copy(words, ends.Reset(words.rows, 2 * words.columns));
  ForEachArcRow(trees, [&](int row, int head) {
    std::ranges::copy(words[head], ends[row].begin() + words.columns);
  });
  return ends.view();
}

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_INPUT_ARC_ENDS_H_
