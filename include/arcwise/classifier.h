#ifndef ARCWISE_CLASSIFIER_H_
#define ARCWISE_CLASSIFIER_H_

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arcwise/export.h"
#include "arcwise/model.h"
#include "arcwise/train.h"

namespace arcwise::v1 {

struct Prediction {
  int index = 0;  // Among the classifier's labels().
  std::string label;
  double probability = 0;
};

struct ClassifyOptions {
  int threads = 0;  // 0 is all the cores. No result depends on the number.
  Poll poll = [] {};
};

// How Classifier::ClassifyFiles reads and writes.
struct TableOptions {
  bool lines = false;  // Whether each line is a text, and gets a line with only its label.
  int top = 0;         // If set, how many labels to give, each with its probability.
  std::string text_column = {};  // By name or by number from 1, if it is not "text".
  std::string encoding = {};     // Of the files. Empty for UTF-8.
  bool skip_invalid = false;     // Whether to pass an invalid row through, and warn of it.
  Monitor monitor = {};
  std::string id_column = {};  // One that a table must have. All of its columns are written.
};

// Why a text got its label.
struct Explanation {
  struct Evidence {
    std::string words;  // One, or a pair.
    double weight = 0;
  };

  Prediction prediction;
  std::string measure;  // What the weights are.
  std::vector<Evidence> evidence;
};

// A model that gives each text one label. It is immutable, copies share everything, and any number
// of threads may use it at once. Texts are UTF-8.
class ARCWISE_EXPORT Classifier {
 public:
  // Fails as bad usage unless the model was trained on labelled texts.
  explicit Classifier(Model model);
  static Classifier Load(const std::filesystem::path& path) {
    return Classifier(Model::Load(path));
  }

  // As Train() does with files.
  static Classifier Fit(std::span<const std::string> texts, std::span<const std::string> labels,
                        const TrainOptions& options = {});

  const Model& model() const { return model_; }
  const std::vector<std::string>& labels() const;

  // The index among labels() of what training made of this label, which it trims and normalises.
  // Fails as bad usage if there is none.
  int IndexOf(std::string_view label) const;

  Prediction Classify(std::string_view text) const;
  std::vector<Prediction> Classify(std::span<const std::string> texts,
                                   const ClassifyOptions& options = {}) const;

  // A row for each text, with the probability of each label.
  std::vector<float> Probabilities(std::span<const std::string> texts,
                                   const ClassifyOptions& options = {}) const;

  Explanation Explain(std::string_view text) const;

  // What `arcwise classify` does: streams tables, lines or a folder of texts, in bounded memory.
  // The path "-" is standard input or output. An output file appears whole or not at all.
  void ClassifyFiles(const std::vector<std::filesystem::path>& inputs,
                     const std::filesystem::path& output, const TableOptions& files = {},
                     const ClassifyOptions& options = {}) const;

 private:
  Model model_;
};

}  // namespace arcwise::v1

#endif  // ARCWISE_CLASSIFIER_H_
