#ifndef ARCWISE_SEQ2SEQ_ATTENTION_H_
#define ARCWISE_SEQ2SEQ_ATTENTION_H_

#include <span>

#include "nn/kernels/matrix.h"
#include "seq2seq/settings.h"

namespace arcwise::nn {

// Lets one state of the decoder look at the words of its sentence, for one thread. With a query q
// and a key k, a word scores v . tanh(k + q) (Bahdanau et al. 2015) or k . q (Luong et al. 2015).
class Attention {
 public:
  // A row for each word.
  template <typename Rows>
  struct Words {
    Rows values;
    Rows keys;
  };

  // `v` is empty for Luong's kinds, and outlives this object.
  explicit Attention(std::span<const float> v) : v_(v) {}

  // Sets the weight of each word, and the context: the sum of their values by those weights.
  void Attend(const Words<ConstFloats>& words, std::span<const float> query,
              std::span<float> weights, std::span<float> context);

  // Adds to each of the gradients.
  struct Gradients {
    Words<Floats> words;
    std::span<float> query;
    std::span<float> v;
  };
  void Backward(const Words<ConstFloats>& words, std::span<const float> query,
                std::span<const float> weights, std::span<const float> d_context,
                const Gradients& gradients);

 private:
  ConstFloats Squash(ConstFloats keys, std::span<const float> query);
  ConstFloats DotEach(ConstFloats rows, std::span<const float> vector);

  std::span<const float> v_;
  Matrix squashed_;
  Matrix products_;
};

// Makes the memory of a sentence from the output of an encoder, by adding its two directions.
void AddDirections(ConstFloats encoded, Floats memory);

// Adds the last state of each direction to `state`.
void AddLastStates(ConstFloats encoded, std::span<float> state);

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_ATTENTION_H_
