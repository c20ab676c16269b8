#include "graph/shortlist_learner.h"

#include <algorithm>
#include <cmath>

namespace arcwise {
namespace {

Perceptron::Options ShortlistOptions(Perceptron::Options options) {
  options.dropout = 0;
  options.megabytes /= 8;
  return options;
}

// A whole power of two, which is the same on every processor.
float OddsOf(float deficit) {
  constexpr float kMostHalvings = 30;
  return 1.0F / static_cast<float>(1 << static_cast<int>(std::min(
                                       kMostHalvings, deficit / ArcScorer::kDoubling + 0.5F)));
}

}  // namespace

ShortlistLearner::ShortlistLearner(const ParserJob& job, const GraphSettings& settings,
                                   const FeatureFile& features)
    : perceptron_("shortlist", features[ShortlistNotation()], EdgeFeatures::Columns(true),
                  ShortlistOptions(settings.options(job)), job.sentences, job.start) {}

void ShortlistLearner::Learn(const EdgeFeatures& edges, const ArcScores& scores,
                             std::span<const int> gold) {
  constexpr float kLeastCorrection = 0.01F;
  for (int word = 1; word <= edges.length(); ++word) {
    const std::span heads(&scores[0, word], gold.size());
    const float highest = std::ranges::max(heads);
    odds_.clear();
    for (const float score : heads) odds_.push_back(OddsOf(highest - score));
    const float total = std::ranges::fold_left(odds_, 0.0F, std::plus());
    for (int head = 0; head <= edges.length(); ++head) {
      const float amount = (head == gold[word] ? 1.0F : 0.0F) - odds_[head] / total;
      if (std::abs(amount) >= kLeastCorrection)
        edges.AddEdge(head, word, update_.Correct(EdgeFeatures::ColumnOf(head, word), amount));
    }
  }
}

}  // namespace arcwise
