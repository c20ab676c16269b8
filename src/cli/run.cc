#include "arcwise/train.h"
#include "cli/common.h"
#include "cli/parser_options.h"
#include "cli/predictions.h"
#include "cli/test_input.h"
#include "engine/families.h"
#include "library/parts.h"
#include "library/train.h"

namespace arcwise {
namespace {

void TrainAndPredict(const Arguments& arguments) {
  const std::string& train_path = arguments.operands()[0];
  const std::string& test_path = arguments.operands()[1];
  const std::string& path = arguments.operands()[2];
  Inputs train = InputsOf(arguments, {train_path});
  const Task& task = TaskOf(train, arguments.Has("classifier"));
  const Spec spec =
      SpecsOf(arguments,
              {Joined({SystemsOf(arguments), {std::string(task.facts().default_preset)}}).front()},
              task)[0];
  CheckIsNotAnInput(path, Joined({train.paths, {test_path}, arguments.All("dev"), spec.Files()}));

  const Examples test = ReadTestExamples(task, arguments, {test_path});
  CheckMayOverwrite(path, arguments);
  Console console(arguments);
  const Model model = TrainOnFiles(task, train, TrainOptionsOf(arguments, console), false);
  WritePredictions(task, TestInput().Predict(model, test).examples, path);
  console.Say("wrote " + path);
}

}  // namespace

Command RunCommand() {
  return {"run",
          "TRAIN TEST OUT",
          3,
          3,
          "Train, then write predictions for a test file, which may be blind",
          "arcwise run train.conllu blind-test.conllu predictions.conllu --parser neural:classic",
          {{"Options",
            {ParserOption(false),
             ClassifierOption(false),
             {"dev", "FILE", "trees or texts to score after each epoch", true},
             ForceOption(),
             SkipInvalidOption()}},
           TableOptions(),
           SettingOptions(),
           GeneralOptions()},
          TrainAndPredict};
}

}  // namespace arcwise
