#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "absl/container/flat_hash_map.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "classification/training_labels.h"
#include "classifier/linear.h"
#include "classifier/terms.h"
#include "nn/bags.h"

namespace arcwise {
namespace {

// The terms of some texts and the features of those terms, each numbered as it is first met.
struct TermIndex {
  struct Feature {
    uint64_t key;
    std::string name;  // Empty for a character n-gram.
    int texts = 0;
    int last_text = -1;
  };

  TermIndex(std::span<const LabelledText> all, const LinearSettings& settings) {
    TermFinder finder;
    std::vector<int> own;
    for (const auto& [index, text] : std::views::enumerate(all)) {
      own.clear();
      for (const Term& term : finder.Find(text.text, settings.pairs)) {
        const auto [entry, is_new] = terms_.try_emplace(term.key, features_of_terms.size());
        if (is_new) AddTerm(term, finder, settings.char_ngrams);
        own.push_back(entry->second);
        for (const int number : features_of_terms[entry->second]) {
          if (std::exchange(features[number].last_text, index) != index) ++features[number].texts;
        }
      }
      terms_of_texts.Add(own);
    }
  }

  std::vector<Feature> features;
  nn::Bags features_of_terms;
  nn::Bags terms_of_texts;

 private:
  void AddTerm(const Term& term, const TermFinder& finder, int longest) {
    bag_.assign(1, static_cast<int>(features.size()));
    features.emplace_back(term.key, finder.NameOf(term));
    ForEachNgram(finder.WordOf(term), term.is_pair ? 0 : longest, buffer_, [&](uint64_t key) {
      const auto [entry, is_new] = ngrams_.try_emplace(key, features.size());
      if (is_new) features.emplace_back(key, "");
      bag_.push_back(entry->second);
    });
    features_of_terms.Add(bag_);
  }

  absl::flat_hash_map<uint64_t, int> terms_;
  absl::flat_hash_map<uint64_t, int> ngrams_;
  std::vector<int> bag_;
  std::string buffer_;
};

// The fewest texts that a feature must stand in, for the weights to fit a budget. Only a small set
// needs those that stand in one.
int FewestTexts(std::span<const TermIndex::Feature> features, int labels) {
  constexpr ptrdiff_t kFewFeatures = 100'000;
  constexpr ptrdiff_t kMostWeights = 30'000'000;
  const ptrdiff_t most = std::min<ptrdiff_t>(kMostWeights / labels, 2'000'000);
  int fewest = std::ssize(features) <= kFewFeatures ? 1 : 2;
  while (std::ranges::count_if(features, [&](const TermIndex::Feature& feature) {
           return feature.texts >= fewest;
         }) > most)
    fewest += 1 + fewest / 4;
  return fewest;
}

// One machine for each label against the rest, with the squared hinge loss, by coordinate descent
// on the dual (Hsieh et al. 2008). Going on from a model draws the weights towards that model's.
class LinearTrainer final : public Trainer {
 public:
  LinearTrainer(const TrainingJob& job, const LinearSettings& settings)
      : job_(job),
        settings_(settings),
        labels_(job),
        weights_(job.start != nullptr ? FeatureWeights(*job.start, labels_.names.size())
                                      : FeatureWeights(labels_.names.size())),
        duals_(static_cast<size_t>(job.gold) * labels_.names.size()) {
    TermIndex index(job.examples.As<LabelledText>(), settings);
    AddFeatures(index);
    Read(index);
    for (int label = 0; label < weights_.labels(); ++label)
      costs_.push_back(settings.cost * labels_.Favour(label, settings.balance));
  }

  void TakeNewExamples() override {
    TermIndex index(job_.examples.As<LabelledText>(), settings_);
    Read(index);
  }

  TrainingError TrainRound(int round) override {
    double mistakes = 0;
    const std::vector<int> order =
        Random(Combine(settings_.seed, round)).Permutation(job_.examples.size());
    for (const auto [done, text] : std::views::enumerate(order)) {
      mistakes += Learn(text) ? 0 : 1;
      if (done % 1024 == 0) job_.progress(static_cast<double>(done) / job_.examples.size());
    }
    return {"wrong labels", mistakes};
  }

  void Save(ArchiveWriter& writer) const override {
    labels_.Save(writer, 0);
    weights_.Save(writer);
    SaveFeatures(Heaviest(), writer);
  }

  void SaveState(ArchiveWriter& writer) const override {
    writer.PutArray("state/weights", weights_.table.weights());
    writer.PutArray("state/biases", weights_.biases);
    writer.PutArray("state/duals", duals_);
  }

  void LoadState(const Archive& state) override {
    const std::span<const float> all =
        state.Array<float>("state/weights", weights_.table.weights().size());
    for (const auto& [row, values] :
         std::views::enumerate(all | std::views::chunk(weights_.table.columns())))
      std::ranges::copy(values, weights_.table[static_cast<int>(row)].begin());
    weights_.biases.assign_range(state.Array<float>("state/biases", weights_.biases.size()));
    duals_.assign_range(state.Array<float>("state/duals", duals_.size()));
  }

 private:
  void AddFeatures(const TermIndex& index) {
    const int fewest = FewestTexts(index.features, weights_.labels());
    for (const TermIndex::Feature& feature : index.features) {
      if (weights_.table.RowOf(feature.key) >= 0 || feature.texts < fewest) continue;
      const double idf = 1 + std::log((job_.examples.size() + 1.0) / (feature.texts + 1.0));
      weights_.table[weights_.table.Insert(feature.key)].back() =
          static_cast<float>(std::pow(idf * (feature.name.empty() ? settings_.char_weight : 1), 2));
    }
  }

  // Takes the terms of the job's examples out of their index.
  void Read(TermIndex& index) {
    std::vector<int> rows;
    rows.reserve(index.features.size());
    for (const TermIndex::Feature& feature : index.features)
      rows.push_back(weights_.table.RowOf(feature.key));
    rows_of_terms_.Clear();
    named_terms_.clear();
    std::vector<int> bag;
    for (int term = 0; term < index.features_of_terms.size(); ++term) {
      const std::span<const int> features = index.features_of_terms[term];
      bag.assign_range(features |
                       std::views::transform([&](int feature) { return rows[feature]; }) |
                       std::views::filter([](int row) { return row >= 0; }));
      rows_of_terms_.Add(bag);
      TermIndex::Feature& own = index.features[features[0]];
      if (own.texts > 1 && rows[features[0]] >= 0 && !LooksPrivate(own.name))
        named_terms_.emplace_back(term, std::move(own.name));
    }
    terms_of_texts_ = std::move(index.terms_of_texts);
    answers_ = AnswersOf(job_.examples.As<LabelledText>(), labels_.names);
    MeasureTexts();
  }

  template <typename Visit>
  void ForEachRow(int text, Visit visit) {
    for (const int term : terms_of_texts_[text]) {
      for (const int row : rows_of_terms_[term]) visit(row, weights_.table[row]);
    }
  }

  // The norm that scales a text counts an n-gram of two of its words as two features. Its true
  // length is therefore a little over 1.
  void MeasureTexts() {
    squared_lengths_.clear();
    std::vector<int> times(weights_.table.keys().size());
    for (int text = 0; text < job_.examples.size(); ++text) {
      double norm = 0;
      double length = 0;
      ForEachRow(text, [&](int row, std::span<const float> values) {
        norm += values.back();
        length += (2.0 * times[row]++ + 1) * values.back();
      });
      ForEachRow(text, [&](int row, std::span<const float>) { times[row] = 0; });
      squared_lengths_.push_back(norm > 0 ? static_cast<float>(length / norm) : 0);
    }
  }

  // Returns whether the text had the right label before.
  bool Learn(int text) {
    const int labels = weights_.labels();
    sum_.assign(labels + 1, 0);
    ForEachRow(text, [&](int, std::span<const float> values) { AddRow(values, 1, sum_); });
    const float scale = sum_.back() > 0 ? 1 / std::sqrt(sum_.back()) : 0;
    // A silver text keeps no dual, which would take memory. Each visit pulls anew, so each has a
    // share.
    const float weight = text < job_.gold ? 1 : 1 / static_cast<float>(settings_.epochs);
    steps_.assign(labels, 0);
    for (int label = 0; label < labels; ++label) {
      const bool is_right = label == answers_[text];
      const float sign = is_right ? 1 : -1;
      const float slack = 1 / (2 * weight * (is_right ? costs_[label] : settings_.cost));
      float forgotten = 0;
      float& dual =
          text < job_.gold ? duals_[static_cast<size_t>(text) * labels + label] : forgotten;
      sum_[label] = weights_.biases[label] + scale * sum_[label];
      const float change = std::max(
          -dual, (1 - sign * sum_[label] - slack * dual) / (squared_lengths_[text] + 1 + slack));
      dual += change;
      weights_.biases[label] += steps_[label] = sign * change;
    }
    if (std::ranges::any_of(steps_, [](float step) { return step != 0; }))
      ForEachRow(text, [&](int, std::span<float> values) {
        AddRow(steps_, scale * values.back(), values);
      });
    return BestOf(std::span(sum_).first(labels)) == answers_[text];
  }

  // A term's weight is what it adds to a text that has nothing else. That of a word includes its
  // character n-grams, and is normalised, so that a long word gains nothing by having many.
  std::vector<WeightedFeature> Heaviest() const {
    std::vector<float> sums(named_terms_.size() * weights_.table.columns());
    for (const auto& [named, sum] :
         std::views::zip(named_terms_, sums | std::views::chunk(weights_.table.columns()))) {
      for (const int row : rows_of_terms_[named.first]) AddRow(weights_[row], 1, sum);
      if (const float norm = std::sqrt(sum.back()); norm > 0) {
        for (float& weight : sum) weight /= norm;
      }
    }
    std::vector<WeightedFeature> heaviest;
    std::vector<std::pair<float, size_t>> ranked(named_terms_.size());
    for (int label = 0; label < weights_.labels(); ++label) {
      for (size_t i = 0; i < ranked.size(); ++i)
        ranked[i] = {-sums[i * weights_.table.columns() + label], i};
      const auto end = ranked.begin() + std::min<ptrdiff_t>(kNamedFeatures, std::ssize(ranked));
      std::ranges::partial_sort(ranked, end);
      for (const auto& [weight, i] : std::span(ranked.begin(), end))
        heaviest.emplace_back(named_terms_[i].second, labels_.names[label], -weight);
    }
    return heaviest;
  }

  const TrainingJob& job_;
  const LinearSettings& settings_;
  TrainingLabels labels_;
  FeatureWeights weights_;
  std::vector<int> answers_;
  std::vector<float> duals_;  // By gold text and label.
  std::vector<float> costs_;  // Of missing each label.
  nn::Bags terms_of_texts_;
  nn::Bags rows_of_terms_;
  std::vector<std::pair<int, std::string>> named_terms_;
  std::vector<float> squared_lengths_;
  std::vector<float> sum_;
  std::vector<float> steps_;
};

}  // namespace

std::unique_ptr<Trainer> NewLinearTrainer(const TrainingJob& job, const LinearSettings& settings) {
  return std::make_unique<LinearTrainer>(job, settings);
}

}  // namespace arcwise
