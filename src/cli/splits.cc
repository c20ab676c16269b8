#include "cli/splits.h"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <ranges>

#include "base/error.h"
#include "cli/common.h"
#include "engine/families.h"
#include "engine/folds.h"
#include "engine/label_task.h"
#include "io/input_file.h"
#include "library/parts.h"
#include "library/train.h"

namespace arcwise {

namespace {

// Outputs are checked against these, so they must be files.
std::vector<std::string> WithoutFolders(std::vector<std::string> paths) {
  Inputs inputs = {std::move(paths)};
  ExpandFolders(inputs);
  return inputs.paths;
}

TreebankFiles FilesToCrossValidate(const Arguments& arguments) {
  if (arguments.Has("dev") || arguments.Has("test"))
    FailUsage("--folds makes its own test sets; leave out --dev and --test");
  Inputs inputs = InputsOf(arguments, {});
  inputs.paths = Joined({arguments.operands(), arguments.All("train")});
  if (inputs.paths.empty())
    FailUsage("found no data, expected a file or a folder to cross-validate on");
  if (inputs.paths.size() == 1 && IsFolder(inputs.paths[0])) {
    const TreebankFiles splits = FindTreebankFiles(inputs.paths[0], inputs.encoding);
    if (auto all = Joined({splits.train, splits.dev, splits.test}); !all.empty())
      inputs.paths = std::move(all);
  }
  ExpandFolders(inputs);
  return {inputs.paths, {}, inputs.paths};
}

Splits CrossValidationOf(const Arguments& arguments, const Task& task, const Inputs& inputs,
                         const Listener& warn) {
  const int folds = arguments.Int("folds", 0, 2, 1000);
  const std::string column = arguments.Get("document-column", "");
  const bool has_texts = &task == &LabelTask();
  if (!column.empty() && !has_texts)
    FailUsage("--document-column is for tables; in a treebank, \"# newdoc\" starts a document");
  // Texts keep their rows only if their answers are optional.
  const Examples all =
      task.Read(inputs, column.empty() ? Task::Answers::kRequired : Task::Answers::kOptional, warn);
  if (!column.empty() && !task.HasAnswers(all))
    Fail(inputs.paths[0], ": found no labels, expected some to train on");
  return {.task = task,
          .train = all,
          .dev = {},
          .test = all,
          .fold_of = has_texts ? FoldsOf(all.As<LabelledText>(), column, folds)
                               : FoldsOf(all.As<Sentence>(), folds)};
}

}  // namespace

FoldData Splits::FoldAt(int number) const {
  if (fold_of.empty()) return {train, gold()};
  std::vector<int> others;
  std::vector<int> own;
  for (int i = 0; i < train.size(); ++i) (fold_of[i] == number ? own : others).push_back(i);
  return {train.Select(others), train.Select(own)};
}

Examples Splits::InGoldOrder(const Examples& by_fold) const {
  if (fold_of.empty()) return by_fold;
  std::vector<int> next(folds() + 1);
  for (const int fold : fold_of) ++next[fold + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<int> places;
  places.reserve(fold_of.size());
  for (const int fold : fold_of) places.push_back(next[fold]++);
  return by_fold.Select(places);
}

TreebankFiles FilesOf(const Arguments& arguments) {
  if (arguments.Has("folds")) return FilesToCrossValidate(arguments);
  if (arguments.Has("document-column"))
    FailUsage("--document-column is for cross-validation; add --folds");
  const bool has_folder = !arguments.operands().empty();
  TreebankFiles files =
      has_folder ? FindTreebankFiles(arguments.operands()[0], arguments.Get("encoding", ""))
                 : TreebankFiles();
  if (arguments.Has("train")) files.train = WithoutFolders(arguments.All("train"));
  if (arguments.Has("dev")) files.dev = WithoutFolders(arguments.All("dev"));
  if (arguments.Has("test")) files.test = WithoutFolders(arguments.All("test"));
  const char* missing = files.train.empty()                       ? "train"
                        : files.test.empty() && files.dev.empty() ? "test"
                                                                  : nullptr;
  if (missing == nullptr) return files;
  if (!has_folder) FailUsage("found no --", missing, ", expected it or a treebank folder");
  Fail(arguments.operands()[0], ": found no ", missing, " file, expected one such as xx-ud-",
       missing, ".conllu; some treebanks have none, so name one with --", missing);
}

Splits ReadSplits(const Arguments& arguments, const TreebankFiles& files, Console& console) {
  Inputs train = InputsOf(arguments, files.train);
  const Task& task = TaskOf(train, arguments.Has("classifier"));
  if (arguments.Has("folds"))
    return CrossValidationOf(arguments, task, train, console.Monitor().warn);
  const auto read = [&](const Inputs& inputs) {
    return task.Read(inputs, Task::Answers::kRequired, console.Monitor().warn);
  };
  Splits splits = {task, read(train),
                   files.dev.empty() ? Examples() : read(InputsOf(arguments, files.dev))};
  if (files.test.empty()) return splits;

  splits.test = ReadTestExamples(task, arguments, files.test);
  splits.is_blind = !task.HasAnswers(splits.test);
  if (splits.is_blind && splits.dev.empty()) {
    Fail(files.test[0], ": the test file is blind and there is no dev file to rank on; name one ",
         "with --dev, or use arcwise run for predictions alone");
  }
  return splits;
}

}  // namespace arcwise
