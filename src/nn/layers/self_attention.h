#ifndef ARCWISE_NN_LAYERS_SELF_ATTENTION_H_
#define ARCWISE_NN_LAYERS_SELF_ATTENTION_H_

#include <span>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// Scaled dot-product attention with several heads (Vaswani et al. 2017), within each of some
// sequences. It has no parameters, and follows the conventions of feed_forward.h. Parsing uses it
// too, so Forward() gives the same bits on every target.
class SelfAttention {
 public:
  explicit SelfAttention(int heads) : heads_(heads) {}

  // A row has the queries of all heads, then their keys, and then their values. The sequences have
  // these lengths, and lie one after the other.
  Floats Forward(ConstFloats input, std::span<const int> lengths);
  Floats Backward(ConstFloats d_output);

 private:
  // What one head reads of one sequence.
  struct Head {
    template <typename T>
    View<T> Of(View<T> all, int third = 0) const {
      return all.Rows(first, length).Columns(third * thirds + column, size);
    }

    int first;
    int length;
    int column;
    int size;
    int thirds;  // The width of each.
  };

  void ForEachHead(const auto& visit) const;
  ConstFloats WeightsOf(const Head& head);

  int heads_;
  ConstFloats input_;
  std::span<const int> lengths_;
  Matrix padded_;
  Matrix weights_;
  Matrix products_;
  Matrix output_;
  Matrix d_input_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_SELF_ATTENTION_H_
