#include <algorithm>

#include "encoder/pretrained/pretrained.h"
#include "encoder/pretrained/transformer.h"
#include "encoder/pretrained/windows.h"

namespace arcwise::nn {
namespace {

// Enough to be worth a pass over the weights, and few enough for the cache.
constexpr int kSubwordsAtOnce = 256;

class PretrainedEncoder final : public Encoder {
 public:
  explicit PretrainedEncoder(const Archive& archive)
      : shape_(TransformerShape::Load(archive)),
        subwords_(Subwords::Load(archive)),
        transformer_(archive, shape_, subwords_->size()) {}

  int size() const override { return shape_.size; }
  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<PretrainedWorker>(*this);
  }
  Predictor::Description Describe() const override {
    return {{{"transformer", Concat(shape_.layers, " layers of ", shape_.size, " units")},
             {"subwords", Concat(subwords_->size(), ", ", shape_.window, " at a time")}}};
  }

 private:
  class PretrainedWorker final : public Worker {
   public:
    explicit PretrainedWorker(const PretrainedEncoder& encoder)
        : encoder_(encoder),
          windows_(*encoder.subwords_, encoder.shape_.window),
          workspace_(encoder.transformer_) {}

    Linear::Input& Encode(std::span<const Sentence* const> sentences) override {
      windows_.Clear();
      for (const Sentence* sentence : sentences) windows_.Add(sentence->words);
      const std::span<const int> places = windows_.places();
      const Floats vectors = vectors_.Resize(static_cast<int>(places.size()), encoder_.size());
      int first = 0;
      int word = 0;
      for (std::span<const int> lengths = windows_.lengths(); !lengths.empty();) {
        size_t taken = 0;
        int count = 0;
        while (taken < lengths.size() && count < kSubwordsAtOnce) count += lengths[taken++];
        const Floats states = encoder_.transformer_.Run(windows_.subwords().subspan(first, count),
                                                        lengths.first(taken), workspace_);
        for (; word < vectors.rows && places[word] < first + count; ++word)
          std::ranges::copy(states[places[word] - first], vectors[word].begin());
        first += count;
        lengths = lengths.subspan(taken);
      }
      return input_.Set(vectors);
    }

   private:
    const PretrainedEncoder& encoder_;
    Windows windows_;
    Transformer::Workspace workspace_;
    Matrix vectors_;
    Linear::Input input_;
  };

  TransformerShape shape_;
  std::unique_ptr<const Subwords> subwords_;
  Transformer transformer_;
};

}  // namespace

std::unique_ptr<const Encoder> LoadPretrainedEncoder(const Archive& archive) {
  return std::make_unique<PretrainedEncoder>(archive);
}

}  // namespace arcwise::nn
