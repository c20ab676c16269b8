#include "encoder/pretrained/transformer.h"

#include "nn/kernels/elementwise.h"

namespace arcwise::nn {

TransformerShape TransformerShape::Load(const Archive& archive) {
  const auto read = [&](std::string_view name, int lowest, int highest) {
    return archive.Int(Concat(kPrefix, name), lowest, highest);
  };
  const TransformerShape shape = {.layers = read("layers", 1, kMostLayers),
                                  .heads = read("heads", 1, StoredMatrix::kMostColumns),
                                  .size = read("size", 1, StoredMatrix::kMostColumns),
                                  .inner_size = read("inner-size", 1, StoredMatrix::kMostColumns),
                                  .window = read("window", kShortestWindow, kLongestWindow),
                                  .epsilon = archive.Float(Concat(kPrefix, "epsilon"))};
  archive.Require(shape.size % shape.heads == 0 && shape.epsilon > 0, kPrefix);
  return shape;
}

void TransformerShape::Save(ArchiveWriter& writer) const {
  writer.PutInt(Concat(kPrefix, "layers"), layers);
  writer.PutInt(Concat(kPrefix, "heads"), heads);
  writer.PutInt(Concat(kPrefix, "size"), size);
  writer.PutInt(Concat(kPrefix, "inner-size"), inner_size);
  writer.PutInt(Concat(kPrefix, "window"), window);
  writer.PutFloat(Concat(kPrefix, "epsilon"), epsilon);
}

TransformerShape TransformerShape::Lowest(float share) const {
  TransformerShape lowest = *this;
  lowest.layers = static_cast<int>(share * static_cast<float>(layers) + 0.01F);
  return lowest;
}

Transformer::Transformer(const Archive& archive, const TransformerShape& shape, int subwords)
    : shape_(shape),
      subwords_(archive, TransformerShape::kSubwordsKey, StoredMatrix::kAny, shape.size),
      positions_(StoredMatrix(archive, TransformerShape::kPositionsKey, shape.window, shape.size)
                     .ToFloats()),
      norm_(archive, std::string(TransformerShape::kNormKey), shape.size, shape.epsilon) {
  archive.Require(subwords <= subwords_.rows(), TransformerShape::kSubwordsKey);
  for (int layer = 0; layer < shape.layers; ++layer) {
    const std::string key = TransformerShape::LayerKey(layer);
    const auto linear = [&](const char* name, int inputs, int outputs) {
      return Linear(archive, key + name, inputs, outputs, Bias::kLearned, Precision::kBytes);
    };
    const auto norm = [&](const char* name) {
      return StoredLayerNorm(archive, key + name, shape.size, shape.epsilon);
    };
    layers_.emplace_back(linear("to-attention", shape.size, 3 * shape.size),
                         linear("from-attention", shape.size, shape.size), norm("attention-norm"),
                         linear("to-inner", shape.size, shape.inner_size),
                         linear("from-inner", shape.inner_size, shape.size), norm("inner-norm"));
  }
}

Floats Transformer::Run(std::span<const int> subwords, std::span<const int> lengths,
                        Workspace& workspace) const {
  workspace.bags.Clear();
  for (const int& subword : subwords) workspace.bags.Add({&subword, 1});
  const Floats states = workspace.states.Resize(workspace.bags.size(), shape_.size);
  subwords_.SumBags(workspace.bags, 0, states);
  for (int first = 0; const int length : lengths) {
    AddTo(positions_.view().Rows(0, length), states.Rows(first, length));
    first += length;
  }
  norm_.Apply(states);

  for (const Layer& layer : layers_) {
    const Floats attended =
        workspace.attention.Forward(layer.to_attention.Apply(states, workspace.wide), lengths);
    AddTo(layer.from_attention.Apply(attended, workspace.narrow), states);
    layer.attention_norm.Apply(states);

    const Floats inner = layer.to_inner.Apply(states, workspace.wide);
    Activate(Activation::kGelu, inner, inner);
    AddTo(layer.from_inner.Apply(inner, workspace.narrow), states);
    layer.inner_norm.Apply(states);
  }
  return states;
}

}  // namespace arcwise::nn
