#ifndef ARCWISE_ENCODER_PRETRAINED_TRANSFORMER_H_
#define ARCWISE_ENCODER_PRETRAINED_TRANSFORMER_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "nn/layers/layer_norm.h"
#include "nn/layers/self_attention.h"
#include "nn/linear.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

// The sizes of a transformer, and where a model keeps its weights.
struct TransformerShape {
  static constexpr std::string_view kPrefix = "pretrained/";
  static constexpr std::string_view kSubwordsKey = "pretrained/subwords";
  static constexpr std::string_view kPositionsKey = "pretrained/positions";
  static constexpr std::string_view kNormKey = "pretrained/norm";
  static std::string LayerKey(int layer) { return Concat(kPrefix, "layer", layer, "/"); }

  static constexpr int kMostLayers = 64;
  static constexpr int kShortestWindow = 8;
  static constexpr int kLongestWindow = 512;

  static TransformerShape Load(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // That of a share of the layers, rounded down.
  TransformerShape Lowest(float share) const;

  int layers;
  int heads;
  int size;
  int inner_size;
  int window;  // The most subwords in a sequence.
  float epsilon;
};

// The encoder of BERT (Devlin et al. 2019), which RoBERTa and XLM-R share, or its lowest layers. It
// is immutable. TransformerLayerNet is a layer's twin for training.
class Transformer {
 public:
  struct Workspace {
    explicit Workspace(const Transformer& of) : attention(of.shape_.heads) {}

    SelfAttention attention;
    Bags bags;
    Matrix states;
    Linear::Workspace wide;
    Linear::Workspace narrow;
  };

  // The archive outlives it, and has a vector for at least so many subwords.
  Transformer(const Archive& archive, const TransformerShape& shape, int subwords);

  // A row for each subword of some sequences, which have these lengths. None is beyond the window.
  Floats Run(std::span<const int> subwords, std::span<const int> lengths,
             Workspace& workspace) const;

 private:
  struct Layer {
    Linear to_attention;
    Linear from_attention;
    StoredLayerNorm attention_norm;
    Linear to_inner;
    Linear from_inner;
    StoredLayerNorm inner_norm;
  };

  TransformerShape shape_;
  StoredMatrix subwords_;
  Matrix positions_;
  StoredLayerNorm norm_;
  std::vector<Layer> layers_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_PRETRAINED_TRANSFORMER_H_
