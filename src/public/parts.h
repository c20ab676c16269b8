#ifndef ARCWISE_PUBLIC_PARTS_H_
#define ARCWISE_PUBLIC_PARTS_H_

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/annotator_pool.h"
#include "api/model.h"
#include "arcwise/model.h"
#include "arcwise/sentence.h"
#include "arcwise/train.h"
#include "conll/sentence.h"

// What lies behind the types of the public headers.

namespace arcwise {

struct v1::Model::Parts {
  explicit Parts(const arcwise::Model& core, bool unchosen = false)
      : model(core), is_default(unchosen), annotators(core) {}

  // Fails as bad usage if the model cannot do what the options ask.
  void Check(const ParseOptions& options) const;

  arcwise::Model model;
  bool is_default;
  mutable AnnotatorPool annotators;
};

struct v1::Sentence::Parts {
  Parts(arcwise::Sentence parsed, std::optional<arcwise::Model> parser);

  arcwise::Sentence sentence;
  std::optional<arcwise::Model> model;  // It holds the text of the predicted cells.
  std::vector<Word> words;
};

inline std::vector<std::string> StringsOf(std::span<const std::filesystem::path> paths) {
  return {paths.begin(), paths.end()};
}

// What v1::Train() does. A model that will give no confidences needs no calibration.
Model TrainOnFiles(const std::vector<std::string>& paths, const v1::TrainOptions& options,
                   bool calibrates = true);

// In `train -o *.conllu`, the first treebank would otherwise become the model.
void CheckIsNotATreebank(const std::string& path);

}  // namespace arcwise

#endif  // ARCWISE_PUBLIC_PARTS_H_
