#ifndef ARCWISE_MODEL_TASK_H_
#define ARCWISE_MODEL_TASK_H_

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include "io/inputs.h"
#include "model/examples.h"
#include "model/model.h"
#include "model/scorer.h"
#include "model/training.h"
#include "model/vocabulary.h"

namespace arcwise {

// An option of `eval` and `compare` that changes what counts as right.
struct ScoringOption {
  std::string_view name;
  std::string_view choices;  // As in "form|tag". Empty for a switch.
  std::string_view help;
};

// Those that were given, by name, with their checked values.
using ScoringChoices = std::map<std::string, std::string, std::less<>>;

// A kind of problem, such as finding dependency trees. It reads, writes and counts its examples,
// each of which is an input and perhaps an answer.
class Task {
 public:
  struct Facts {
    std::string_view name;      // As in "dependency trees". Families name their task by it.
    std::string_view examples;  // As in "sentences".
    std::string_view systems;   // As in "Parsers".
    std::string_view input;     // What a system is shown, as in "gold words and gold tags".
    std::string_view baseline;  // What Guess() does, as in "next word".
    std::string_view default_preset;
    std::vector<std::string_view>
        extensions;  // Of its files, without dots. The usual one is first.
    std::vector<ScoringOption> scoring_options = {};
  };

  explicit Task(Facts facts) : facts_(std::move(facts)) {}
  virtual ~Task() = default;

  const Facts& facts() const { return facts_; }

  // Whether a file that starts with this text is in one of its formats.
  virtual bool Recognizes(std::string_view start) const = 0;

  // Reads at least one example, or fails. Where answers are required they are checked, and `warn`
  // hears of any invalid examples that the inputs allow to be skipped.
  enum class Answers { kRequired, kOptional };
  virtual Examples Read(const Inputs& inputs, Answers answers, const Listener& warn) const = 0;
  virtual std::string Write(const Examples& examples) const = 0;

  // Reads examples with answers, and gives them to `take` a few at a time. The answers may be a
  // model's, as `parse` or `classify` wrote them.
  using ExampleSink = std::function<void(Examples)>;
  virtual void Stream(const Inputs& inputs, const Listener& warn, const ExampleSink& take) const;

  // All that training reads of some examples, as text, and the way back. Silver data needs these.
  virtual std::string Pack(const Examples& examples) const;
  virtual Examples Unpack(std::string text) const;

  // The names that an example's answer is made of, such as the labels of its arcs.
  virtual std::vector<std::string_view> LabelsOf(const Examples& examples, int index) const;

  // Finds one of those as another file spells it.
  virtual int FindLabel(const Vocabulary& labels, std::string_view label) const {
    return labels.Find(label);
  }

  // False for a blind test file. Fails if there are answers, and one is invalid.
  virtual bool HasAnswers(const Examples& examples) const = 0;

  // An example without its answer, as text.
  virtual std::string InputOf(const Examples& examples, int index) const = 0;

  // A hash of all that training reads.
  virtual uint64_t Fingerprint(const Examples& examples) const;

  // These replace the answers: with a model's, on all threads, and with those of a trivial rule
  // that any model should beat. The model must outlive the examples.
  virtual void Predict(const Model& model, Examples& examples) const = 0;
  virtual void Guess(const Examples& train, Examples& examples) const = 0;

  virtual std::unique_ptr<Scorer> NewScorer(const ScoringChoices& choices = {}) const = 0;

  // Trains a model. A task may do more before and after `by_epochs`, which is the epoch loop.
  virtual Model Train(const Spec& spec, const TrainingData& data, const TrainingMonitor& monitor,
                      const Recipe& by_epochs) const;

  bool HaveSameInputs(const Examples& first, const Examples& second) const;

 private:
  Facts facts_;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_TASK_H_
