#include <algorithm>
#include <deque>
#include <ranges>

#include "base/error.h"
#include "encoder/pretrained/importing.h"
#include "encoder/pretrained/pretrained.h"
#include "encoder/pretrained/transformer_layer_net.h"
#include "encoder/pretrained/windows.h"

namespace arcwise::nn {
namespace {

// What BERT and its successors were trained with.
constexpr float kLayerDropout = 0.1F;

// Each takes about a megabyte until its gradient is known. With the overlaps of windows, this is a
// sentence of about 2,400.
constexpr int kMostSubwordsInSentence = 3072;

// The embeddings and the lowest layers, which run as they do in parsing.
struct FrozenPart {
  FrozenPart(Archive of, const TransformerShape& lowest)
      : archive(std::move(of)),
        shape(lowest),
        subwords(Subwords::Load(archive)),
        transformer(archive, shape, subwords->size()) {}

  Archive archive;
  TransformerShape shape;
  std::unique_ptr<const Subwords> subwords;
  Transformer transformer;
};

class PretrainedNet final : public EncoderNet {
 public:
  PretrainedNet(const EncoderTrainer::Job& job, const FrozenPart& frozen, int layers)
      : frozen_(frozen),
        windows_(*frozen.subwords, frozen.shape.window),
        workspace_(frozen.transformer),
        dropout_(job.settings.dropout / 2) {
    for (int layer = frozen.shape.layers; layer < layers; ++layer)
      layers_.emplace_back(job.parameters, TransformerShape::LayerKey(layer), frozen.shape,
                           std::min(kLayerDropout, job.settings.dropout));
  }

  int size() const override { return frozen_.shape.size; }

  Floats Forward(std::span<const Word> words, std::span<const int> lengths,
                 Random& random) override {
    windows_.Clear();
    for (int first = 0; const int length : lengths) {
      windows_.Add(words.subspan(first, length));
      first += length;
    }
    Floats states = frozen_.transformer.Run(windows_.subwords(), windows_.lengths(), workspace_);
    for (TransformerLayerNet& layer : layers_)
      states = layer.Forward(states, windows_.lengths(), random);
    return dropout_.Forward(Gather(states, windows_.places(), vectors_), random);
  }

  void Backward(Floats d_output) override {
    Floats gradient = d_states_.Reset(static_cast<int>(windows_.subwords().size()), size());
    Scatter(dropout_.Backward(d_output), windows_.places(), gradient);
    for (TransformerLayerNet& layer : layers_ | std::views::reverse)
      gradient = layer.Backward(gradient);
  }

 private:
  const FrozenPart& frozen_;
  Windows windows_;
  Transformer::Workspace workspace_;
  std::deque<TransformerLayerNet> layers_;
  Dropout dropout_;
  Matrix vectors_;
  Matrix d_states_;
};

class FineTuner final : public EncoderTrainer {
 public:
  FineTuner(const Job& job, const Archive& start)
      : job_(job),
        shape_(TransformerShape::Load(start)),
        frozen_(FrozenEntries(start), shape_.Lowest(job.settings.pretrained.frozen)) {
    for (const std::string_view key : start.entries() | std::views::keys) {
      if (constexpr std::string_view kEnd = "/rows"; IsTuned(key) && key.ends_with(kEnd))
        Adopt(start, std::string(key.substr(0, key.size() - kEnd.size())));
    }
  }

  std::vector<int> Sizes(std::span<const Sentence> sentences) const override {
    std::vector<int> sizes;
    for (Windows windows(*frozen_.subwords, shape_.window); const Sentence& sentence : sentences) {
      windows.Clear();
      windows.Add(sentence.words);
      if (sizes.emplace_back(windows.subwords().size()) <= kMostSubwordsInSentence) continue;
      Fail(sentence.block ? sentence.Place() : "a text", ": found ", sentence.length(),
           " words, too long to fine-tune on: the limit is about 2,400 subwords; split it or leave "
           "it out");
    }
    return sizes;
  }

  std::unique_ptr<EncoderNet> NewNet() const override {
    return std::make_unique<PretrainedNet>(job_, frozen_, shape_.layers);
  }

  void Save(ArchiveWriter& writer) const override {
    writer.Copy(frozen_.archive, [](std::string_view) { return true; });
  }

 private:
  bool IsTuned(std::string_view key) const {
    return std::ranges::any_of(
        std::views::iota(shape_.Lowest(job_.settings.pretrained.frozen).layers, shape_.layers),
        [&](int layer) { return key.starts_with(TransformerShape::LayerKey(layer)); });
  }

  Archive FrozenEntries(const Archive& start) const {
    ArchiveWriter writer;
    writer.Copy(start, [&](std::string_view key) {
      return key.starts_with(TransformerShape::kPrefix) && !IsTuned(key);
    });
    return std::move(writer).Finish(start.name());
  }

  // Makes the parameter before any layer asks for it.
  void Adopt(const Archive& start, const std::string& name) const {
    const StoredMatrix stored(start, name, StoredMatrix::kAny, StoredMatrix::kAny);
    Parameter& parameter = job_.parameters.Get(name, stored.rows(), stored.columns(), 0);
    parameter.values = stored.ToFloats();
    parameter.rate_share =
        job_.descent.rate > 0 ? job_.settings.pretrained.rate / job_.descent.rate : 0;
    if (job_.descent.quantize && stored.columns() > 1) parameter.bytes.emplace();
  }

  Job job_;
  TransformerShape shape_;
  FrozenPart frozen_;
};

}  // namespace

std::unique_ptr<EncoderTrainer> NewFineTuner(const EncoderTrainer::Job& job) {
  if (job.training.start != nullptr) return std::make_unique<FineTuner>(job, *job.training.start);
  const PretrainedSettings& settings = job.settings.pretrained;
  return std::make_unique<FineTuner>(
      job, ImportEncoder(settings.name, settings.frozen, job.descent.quantize));
}

}  // namespace arcwise::nn
