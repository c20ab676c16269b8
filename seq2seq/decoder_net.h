#ifndef ARCWISE_SEQ2SEQ_DECODER_NET_H_
#define ARCWISE_SEQ2SEQ_DECODER_NET_H_

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "nn/layers/unrolled_dense.h"
#include "seq2seq/attention.h"

namespace arcwise::nn {

// The net of SymbolDecoder, for one thread of training. At each step:
//
//   state    = the recurrent layers, on the previous symbol and the previous outlook
//   context  = the attention of the state over the words
//   outlook  = tanh(W [state; context] + b)
//   scores   = W' outlook + b'
class DecoderNet {
 public:
  DecoderNet(Parameters& parameters, const Seq2SeqSettings& settings, int symbols);

  // `encoded` has a row for each word of sentences of these lengths, which come in descending order
  // of the lengths of their targets. Adds the gradients, also to `d_encoded`, and returns the loss.
  double Learn(ConstFloats encoded, std::span<const int> lengths,
               std::span<const std::span<const int>> targets, Random& random, Floats d_encoded);

 private:
  struct Layer {
    UnrolledDense from_input;
    UnrolledDense from_state;
    Matrix state = {};  // A row for each sentence. On the way back, these two hold gradients.
    Matrix memory = {};
    Matrix memories_before = {};  // A row for each symbol.
  };

  void Begin(ConstFloats encoded, std::span<const int> lengths, Random& random);
  void Forward(Packing::Step step);
  void Backward(Packing::Step step);
  void Finish(Floats d_encoded);

  template <typename Rows>
  Attention::Words<Rows> WordsOf(int sentence, Rows values, Rows keys) const {
    const int count = starts_[sentence + 1] - starts_[sentence];
    return {values.Rows(starts_[sentence], count), keys.Rows(starts_[sentence], count)};
  }
  std::span<float> WeightsOf(Packing::Step step, int sentence) {
    return weights_[step.first + sentence].first(starts_[sentence + 1] - starts_[sentence]);
  }

  const Seq2SeqSettings& settings_;
  int hidden_;
  bool attends_;
  Parameter& embedding_;
  SparseGradient& d_embedding_;
  std::deque<Layer> layers_;
  std::optional<Dense> to_keys_;
  std::optional<UnrolledDense> to_query_;
  std::span<float> d_v_;
  std::optional<Attention> attention_;
  UnrolledDense to_outlook_;
  Dropout dropout_;
  UnrolledDense to_scores_;

  Packing packing_;
  std::vector<int> starts_;  // Of each sentence's words.
  std::vector<int> fed_;     // This, the weights and the mask have a row for each symbol.
  Matrix weights_;
  Matrix mask_;
  Matrix outlook_;  // A row for each sentence; on the way back, its gradient.
  Matrix values_;
  Matrix d_values_;
  ConstFloats keys_;
  Matrix d_keys_;
  Matrix d_query_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_DECODER_NET_H_
