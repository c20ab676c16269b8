#include "classifier/linear.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/strings.h"
#include "classifier/terms.h"

namespace arcwise {
namespace {

class LinearWorker final : public Classifier::Worker {
 public:
  LinearWorker(const FeatureWeights& weights, const LinearSettings& settings)
      : weights_(weights),
        settings_(settings),
        width_(weights.table.columns()),
        keys_(std::bit_floor(kCachedFloats / width_)),
        sums_(keys_.size() * width_),
        sum_(width_) {}

  void Score(std::span<const std::string_view> texts, std::span<float> scores) override {
    for (const auto& [text, row] :
         std::views::zip(texts, scores | std::views::chunk(weights_.labels()))) {
      const float scale = Sum(finder_.Find(text, settings_.pairs));
      for (int label = 0; label < weights_.labels(); ++label)
        row[label] = weights_.biases[label] + scale * sum_[label];
    }
  }

  Classifier::Explanation Explain(std::string_view text, int label) override {
    const std::span<const Term> terms = finder_.Find(text, settings_.pairs);
    const float scale = Sum(terms);
    Classifier::Explanation explanation = {
        "what each word, with its character n-grams, and each pair adds to the label's score", {}};
    for (const Term& term : terms) {
      if (const std::span<const float> row = RowOf(term); !row.empty())
        explanation.evidence.emplace_back(finder_.NameOf(term), scale * row[label]);
    }
    std::ranges::stable_sort(explanation.evidence, std::greater(),
                             [](const Classifier::Evidence& one) { return std::abs(one.weight); });
    return explanation;
  }

 private:
  static constexpr size_t kCachedFloats = 1 << 19;

  // Returns the inverse of the norm.
  float Sum(std::span<const Term> terms) {
    for (const Term& term : terms) {
      if (term.is_pair) {
        weights_.table.Prefetch(term.key);
      } else {
        __builtin_prefetch(&keys_[SlotOf(term)]);
        __builtin_prefetch(&sums_[SlotOf(term) * width_]);
      }
    }
    std::ranges::fill(sum_, 0.0F);
    for (const Term& term : terms) AddRow(RowOf(term), 1, sum_);
    return sum_.back() > 0 ? 1 / std::sqrt(sum_.back()) : 0;
  }

  size_t SlotOf(const Term& term) const { return term.key & (keys_.size() - 1); }

  std::span<const float> Find(uint64_t key) const {
    const int row = weights_.table.RowOf(key);
    return row >= 0 ? weights_[row] : std::span<const float>();
  }

  // A word's features are summed when it is first met, and then cost one look-up together.
  std::span<const float> RowOf(const Term& term) {
    if (term.is_pair) return Find(term.key);
    const std::span<float> sum = std::span(sums_).subspan(SlotOf(term) * width_, width_);
    if (std::exchange(keys_[SlotOf(term)], term.key) == term.key) return sum;
    features_.assign(1, term.key);
    ForEachNgram(finder_.WordOf(term), settings_.char_ngrams, buffer_, [&](uint64_t key) {
      weights_.table.Prefetch(key);
      features_.push_back(key);
    });
    std::ranges::fill(sum, 0.0F);
    for (const uint64_t key : features_) AddRow(Find(key), 1, sum);
    return sum;
  }

  const FeatureWeights& weights_;
  const LinearSettings& settings_;
  size_t width_;
  std::vector<uint64_t> keys_;
  std::vector<float> sums_;
  std::vector<float> sum_;
  TermFinder finder_;
  std::vector<uint64_t> features_;
  std::string buffer_;
};

class LinearClassifier final : public Classifier {
 public:
  LinearClassifier(const Archive& archive, const LinearSettings& settings)
      : Classifier(archive), settings_(settings), weights_(archive, labels().size()) {}

  Description Describe() const override {
    return {{{"labels", Join(labels().strings(), ", ")},
             {"features", Concat(weights_.table.keys().size())}}};
  }

 private:
  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<LinearWorker>(weights_, settings_);
  }

  const LinearSettings& settings_;
  FeatureWeights weights_;
};

}  // namespace

void LinearSettings::Declare(const SettingVisitor& visit) {
  TrainingSettings::Declare(visit);
  visit(pairs, {"pairs", kYesOrNo, "read pairs of neighbouring words"});
  visit(char_ngrams,
        {"char-ngrams", Whole{0, 10}, "read runs of 2 up to this many characters within words"});
  visit(char_weight,
        {"char-weight", Real{0.001, 10}, "the value of such a run beside that of a word"});
  visit(cost, {"cost", Real{1e-6, 1000},
               "the cost C of an error; a lower one gives smaller weights", kAdjustable});
  visit(balance,
        {"balance", Real{0, 2},
         "how far to favour rare labels; on a small set it counts up to double", kAdjustable});
}

std::unique_ptr<const Classifier> LoadLinearClassifier(const Archive& archive,
                                                       const LinearSettings& settings) {
  return std::make_unique<LinearClassifier>(archive, settings);
}

}  // namespace arcwise
