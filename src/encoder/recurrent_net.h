#ifndef ARCWISE_ENCODER_RECURRENT_NET_H_
#define ARCWISE_ENCODER_RECURRENT_NET_H_

#include <optional>
#include <span>
#include <vector>

#include "encoder/encoder_trainer.h"
#include "encoder/input_table.h"
#include "nn/layers/recurrent.h"

namespace arcwise::nn {

// The net of a RecurrentEncoder.
class RecurrentNet final : public EncoderNet {
 public:
  // `tags` is null for a net that reads words alone.
  RecurrentNet(Parameters& parameters, const EncoderSettings& settings, const InputTable& words,
               const InputTable* tags);

  int size() const override { return layers_.empty() ? inputs_ : size_; }

  Floats Forward(std::span<const Word> words, std::span<const int> lengths,
                 Random& random) override;
  void Backward(Floats d_output) override;

 private:
  struct Input {
    explicit Input(const InputTable& of) : table(of), embedding(of.table()) {}
    Floats Forward(std::span<const Word> words, Random& random);

    const InputTable& table;
    Embedding embedding;
    Bags bags;
    std::vector<int> rows;
  };

  struct Layer {
    Bidirectional recurrent;
    Dropout dropout;
    bool is_residual;
  };

  int size_;
  Input words_;
  std::optional<Input> tags_;
  int inputs_;
  Dropout input_dropout_;
  std::vector<Layer> layers_;
  Packing packing_;
  Matrix input_;
  Matrix passed_by_;  // The gradient that goes around a residual layer.
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_RECURRENT_NET_H_
