#include "api/parsing.h"
#include "cli/common.h"
#include "io/output_file.h"

namespace arcwise {
namespace {

void Run(const Arguments& arguments) {
  const std::string model_path = arguments.Require("model");
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  BlockReader reader(inputs);
  const std::string path = arguments.Get("output", "-");
  CheckIsNotAnInput(path, Joined({inputs.paths, {model_path}}));
  const Model model = Model::Load(model_path);
  OutputFile output(path);

  Console console(arguments);
  Stream stream = {.read = [&] { return reader.Next(); },
                   .write = [&](std::string_view text) { output.Write(text); }};
  if (inputs.skip_invalid) stream.skip = [&](const std::string& message) { console.Skip(message); };
  ParseStream(model, stream);
  output.Commit();
  console.SumUpSkipped("passed through unparsed");
}

}  // namespace

Command ParseCommand() {
  return {"parse",
          "[INPUT]... -m MODEL",
          0,
          Command::kAny,
          "Fill in HEAD and DEPREL, and leave the rest as it is",
          "arcwise parse tagged.conllu.gz -m en.model -o parsed.conllu",
          {{"Options",
            {{"model,m", "MODEL", "the model to parse with"},
             {"output,o", "FILE", "where to write (default: standard output)"},
             SkipInvalidOption()}},
           GeneralOptions()},
          Run};
}

}  // namespace arcwise
