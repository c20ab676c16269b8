#ifndef ARCWISE_CLASSIFICATION_CLASSIFIER_H_
#define ARCWISE_CLASSIFICATION_CLASSIFIER_H_

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/pool.h"
#include "model/model.h"
#include "model/predictor.h"
#include "model/trainer.h"
#include "model/vocabulary.h"
#include "table/labelled_text.h"

namespace arcwise {

inline constexpr std::string_view kLabelTask = "labelled texts";

// What every family of text classifiers loads. A family gives each label a score. The probabilities
// are the softmax of those, each plus its label's offset, at the model's temperature.
class Classifier : public Predictor {
 public:
  static constexpr std::string_view kLabelsKey = "labels/names";
  static constexpr std::string_view kOffsetsKey = "labels/offsets";
  static constexpr std::string_view kBlankSharesKey = "labels/blank-shares";
  static constexpr std::string_view kTemperatureKey = "insight/temperature";

  // A word or a pair of words, and how much it speaks for a label.
  struct Evidence {
    std::string words;
    double weight;
  };

  struct Explanation {
    std::string measure;  // What the weights are.
    std::vector<Evidence> evidence;
  };

  // For one thread.
  class Worker {
   public:
    virtual ~Worker() = default;

    // Sets a row of scores for each text, which does not depend on the other texts.
    virtual void Score(std::span<const std::string_view> texts, std::span<float> scores) = 0;
    virtual Explanation Explain(std::string_view text, int label) = 0;
  };

  // Fails as bad usage if the model is no classifier.
  static const Classifier& Of(const Model& model);

  explicit Classifier(const Archive& archive);

  const Vocabulary& labels() const { return labels_; }

  // A row for each text: the scores with their offsets, on the present thread or on all.
  void Score(std::span<const std::string_view> texts, std::span<float> scores) const;
  std::vector<float> ScoreAll(
      std::span<const std::string_view> texts, const std::function<void()>& poll = [] {}) const;

  // Turns a row of scores into probabilities.
  void Normalize(std::span<float> scores) const;

  Explanation Explain(std::string_view text, int label) const;

  // The temperature at which it expects as many of its labels to be right as are.
  float FitTemperature(std::span<const LabelledText> gold) const;

 protected:
  // The mean cross-entropy of the bare scores, over the texts whose labels it knows.
  double Loss(std::span<const LabelledText> gold) const;

 private:
  virtual std::unique_ptr<Worker> NewWorker() const = 0;

  Vocabulary labels_;
  std::span<const float> offsets_;
  float temperature_ = 1;
  std::vector<float> scores_of_blank_;  // A model may have none.
  Pool<Worker> workers_;
};

std::vector<std::string_view> TextsOf(std::span<const LabelledText> texts);

inline int BestOf(std::span<const float> scores) {
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

// The number of each text's label.
std::vector<int> AnswersOf(std::span<const LabelledText> texts, const Vocabulary& labels);

}  // namespace arcwise

#endif  // ARCWISE_CLASSIFICATION_CLASSIFIER_H_
