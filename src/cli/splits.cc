#include "cli/splits.h"

#include <algorithm>

#include "base/error.h"
#include "cli/common.h"
#include "engine/families.h"
#include "library/parts.h"

namespace arcwise {

TreebankFiles FilesOf(const Arguments& arguments) {
  const bool has_folder = !arguments.operands().empty();
  TreebankFiles files =
      has_folder ? FindTreebankFiles(arguments.operands()[0], arguments.Get("encoding", ""))
                 : TreebankFiles();
  if (arguments.Has("train")) files.train = arguments.All("train");
  if (arguments.Has("dev")) files.dev = arguments.All("dev");
  if (arguments.Has("test")) files.test = arguments.All("test");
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
