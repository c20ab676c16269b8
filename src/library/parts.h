#ifndef ARCWISE_LIBRARY_PARTS_H_
#define ARCWISE_LIBRARY_PARTS_H_

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/base/call_once.h"
#include "arcwise/model.h"
#include "arcwise/sentence.h"
#include "conll/sentence.h"
#include "dependency/annotator_pool.h"
#include "dependency/parser_model.h"
#include "model/task.h"

// What lies behind the types of the public headers.

namespace arcwise {

struct v1::Model::Parts {
  explicit Parts(arcwise::Model core, bool unchosen = false);

  // Fails as bad usage if the model is no parser.
  const ParserModel& parser() const;

  // Fails as bad usage if the model cannot do what the options ask.
  void Check(const ParseOptions& options) const;

  arcwise::Model model;
  bool is_default;
  std::unique_ptr<AnnotatorPool> annotators;  // Null unless it is a parser.
};

struct v1::Sentence::Parts {
  Parts(arcwise::Sentence parsed, std::optional<arcwise::Model> parser)
      : sentence(std::move(parsed)), model(std::move(parser)) {}

  // They are made when they are first read, as those of a whole batch would crowd the cache.
  std::span<Word> Words() const;

  arcwise::Sentence sentence;
  std::optional<arcwise::Model> model;  // It holds the text of the predicted cells.

 private:
  mutable absl::once_flag has_words_;
  mutable std::vector<Word> words_;
};

inline std::vector<std::string> StringsOf(std::span<const std::filesystem::path> paths) {
  return {paths.begin(), paths.end()};
}

// In `train -o *.conllu`, the first treebank would otherwise become the model.
void CheckIsNotDataFile(const std::string& path);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_PARTS_H_
