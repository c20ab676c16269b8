#include "arcwise/train.h"
#include "cli/common.h"
#include "cli/parser_options.h"
#include "cli/predictions.h"
#include "public/parts.h"

namespace arcwise {
namespace {

void TrainAndPredict(const Arguments& arguments) {
  const std::string& train_path = arguments.operands()[0];
  const std::string& test_path = arguments.operands()[1];
  const std::string& path = arguments.operands()[2];
  const ParserSpec spec = SpecsOf(arguments, {arguments.Get("parser", ParserSpec().Preset())})[0];
  CheckIsNotAnInput(path, Joined({{train_path, test_path}, arguments.All("dev"), spec.Files()}));

  const std::vector<Sentence> test = ReadTestSentences(arguments, {test_path});
  CheckMayOverwrite(path, arguments);
  Console console(arguments);
  WritePredictions(TrainOnFiles({train_path}, TrainOptionsOf(arguments, console), false), test,
                   path);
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
             {"dev", "FILE", "trees to score after each epoch", true},
             ForceOption(),
             SkipInvalidOption()}},
           SettingOptions(),
           GeneralOptions()},
          TrainAndPredict};
}

}  // namespace arcwise
