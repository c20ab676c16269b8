#ifndef ARCWISE_SEQ2SEQ_DECODER_H_
#define ARCWISE_SEQ2SEQ_DECODER_H_

#include <optional>
#include <span>
#include <vector>

#include "nn/linear.h"
#include "seq2seq/attention.h"

namespace arcwise::nn {

// A trained recurrent net that scores the next symbol; DecoderNet has its formulas. It is
// immutable.
class SymbolDecoder {
 public:
  SymbolDecoder(const Archive& archive, const Seq2SeqSettings& settings, int symbols);

  // The states of some paths through some sentences, for one thread.
  class Paths {
   public:
    explicit Paths(const SymbolDecoder& decoder)
        : decoder_(decoder), layers_(decoder.layers_.size()), attention_(decoder.v_.values()) {}

    // Begins a path for each sentence. `encoded` has a row for each of their words.
    void Start(ConstFloats encoded, std::span<const int> lengths);

    // Replaces the paths with new ones, each of which goes on from an old one with a symbol.
    // Returns the scores of their next symbols, valid until the next call.
    ConstFloats Step(std::span<const int> parents, std::span<const int> symbols);

    // The attention of a path in the last step. Empty if the net has none.
    std::span<const float> weights(int path) const;

   private:
    struct Layer {
      Matrix state;
      Matrix memory;
      Linear::Workspace gates;
      Linear::Workspace recurrent;
    };

    void Follow(std::span<const int> parents);

    const SymbolDecoder& decoder_;
    std::vector<Layer> layers_;
    Attention attention_;
    std::vector<int> starts_;     // Of each sentence's words.
    std::vector<int> sentences_;  // Of each path.
    Matrix values_;
    ConstFloats keys_;
    Matrix outlook_;
    Matrix input_;
    Matrix weights_;
    Matrix spare_;
    Linear::Workspace key_products_;
    Linear::Workspace products_;
  };

 private:
  struct Layer {
    Linear from_input;
    Linear from_state;
  };

  Cell cell_;
  int hidden_;
  bool attends_;
  Matrix embedding_;
  std::vector<Layer> layers_;
  std::optional<Linear> to_keys_;
  std::optional<Linear> to_query_;
  Matrix v_;
  Linear to_outlook_;
  Linear to_scores_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_DECODER_H_
