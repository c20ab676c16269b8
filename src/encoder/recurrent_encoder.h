#ifndef ARCWISE_ENCODER_RECURRENT_ENCODER_H_
#define ARCWISE_ENCODER_RECURRENT_ENCODER_H_

#include <absl/container/flat_hash_map.h>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/strings.h"
#include "conll/sentence.h"
#include "encoder/encoder.h"
#include "encoder/lexicon.h"
#include "nn/kernels/cells.h"
#include "nn/linear.h"
#include "nn/packing.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

// From the third on, a recurrent layer adds its input to its output, without which a deep stack
// hardly learns. Nets of format version 1 do not.
struct EncoderLayerKind {
  // `model` is the one to load or to go on from, or null.
  EncoderLayerKind(int layer, const Archive* model)
      : is_residual(layer >= 2 &&
                    (model == nullptr || !model->Has("encoder2/forward/input/weights/rows"))),
        name(Concat(is_residual ? "residual-encoder" : "encoder", layer)) {}

  bool is_residual;
  std::string name;
};

// The embeddings of a word's form and of any tags go through a stack of recurrent layers, if there
// are any.
class RecurrentEncoder final : public Encoder {
 public:
  RecurrentEncoder(const Archive& archive, const EncoderSettings& settings, Reads reads);

  int size() const override { return layers_.empty() ? inputs_ : directions_ * width_; }
  std::unique_ptr<Worker> NewWorker() const override { return std::make_unique<Workspace>(*this); }
  Predictor::Description Describe() const override {
    return {{{"word embedding", Concat(words_.embedding.rows(), " x ", words_.size())}}};
  }

 private:
  struct Workspace final : Worker {
    explicit Workspace(const RecurrentEncoder& of) : encoder(of) {}
    Linear::Input& Encode(std::span<const Sentence* const> sentences) override {
      return encoder.Encode(sentences, *this);
    }

    const RecurrentEncoder& encoder;
    // The words of a batch that differ, by their identity, and the row of `below` that each word
    // has.
    absl::flat_hash_map<uint64_t, int> row_of_identity;
    std::vector<const Word*> distinct;
    std::vector<int> row_of_word;

    Bags bags;
    std::vector<int> rows;
    std::vector<int> lengths;
    Packing packing;
    Matrix below;
    Matrix above;
    Linear::Input input;  // The same as `below`.

    Linear::Workspace all_gates;

    // A row for each sentence of one step.
    Matrix output;
    Matrix memory;
    Matrix gates;
    Linear::Workspace recurrent;
  };

  struct Input {
    Input(Lexicon::Kind kind, const Archive& archive, const EncoderSettings& settings);
    void Embed(Workspace& workspace, Floats vectors) const;
    int size() const { return embedding.columns(); }

    Lexicon lexicon;
    StoredMatrix embedding;
  };

  // One direction of one layer.
  struct Pass {
    Linear from_input;
    Linear from_output;
  };

  struct Layer {
    std::vector<Pass> passes;  // By direction.
    bool is_residual;
  };

  Linear::Input& Encode(std::span<const Sentence* const> sentences, Workspace& workspace) const;
  void FindDistinctWords(std::span<const Sentence* const> sentences, Workspace& workspace) const;
  void Run(const Pass& pass, Direction direction, Workspace& workspace) const;

  Cell cell_;
  int width_;
  int directions_;
  Input words_;
  std::optional<Input> tags_;
  int inputs_;
  std::vector<Layer> layers_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_RECURRENT_ENCODER_H_
