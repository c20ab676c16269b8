#ifndef ARCWISE_NEURAL_TRAINING_BIAFFINE_H_
#define ARCWISE_NEURAL_TRAINING_BIAFFINE_H_

#include <span>
#include <string>

#include "nn/layers/feed_forward.h"

namespace arcwise::nn {

// Scores every word of a sentence as the head of every other (Dozat & Manning 2017):
//
//   score(h -> d) = (U dependent[d] + u) . head[h] + (V dependent[d] + v)[ArcBucket(h, d)]
//
// The second term lets each word say where it expects its head, and alone scores arcs from the
// root. The layer follows the conventions of feed_forward.h.
class Biaffine {
 public:
  struct Gradients {
    Floats dependents;
    Floats heads;
  };

  Biaffine(Parameters& parameters, const std::string& name, int size);

  // The inputs have a row for each word of some sentences. So does the result, with a column for
  // each head as in Tree, and kImpossible for the word itself and beyond its sentence.
  Floats Forward(ConstFloats dependents, ConstFloats heads, std::span<const int> lengths);
  Gradients Backward(ConstFloats d_scores);

 private:
  int size_;
  Dense to_queries_;
  ConstFloats queries_;
  ConstFloats heads_;
  std::span<const int> lengths_;
  Matrix scores_;
  Matrix d_queries_;
  Matrix d_heads_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_TRAINING_BIAFFINE_H_
