#include <optional>

#include "absl/strings/str_format.h"
#include "base/error.h"
#include "cli/common.h"
#include "io/output_file.h"

namespace arcwise {
namespace {

ParserSpec SpecToGoOnFrom(const Model& start, const Arguments& arguments) {
  ParserSpec spec = start.spec();
  if (arguments.Has("parser") && ParserSpec(arguments.Require("parser")).Name() != spec.Preset()) {
    FailUsage("--from takes the parser from its model, ", spec.Preset(), "; leave out --parser");
  }
  for (const auto& [name, value] : SettingsOf(arguments)) {
    spec.Set(name, value);
    if (!spec.settings().Declaration(name).adjustable &&
        value != start.spec().settings().Text(name)) {
      FailUsage("--", name, " cannot change when training goes on from a model; leave it out");
    }
  }
  return spec;
}

void Run(const Arguments& arguments) {
  const std::string path = arguments.Require("output");
  std::optional<Model> start;
  if (arguments.Has("from")) start = Model::Load(arguments.Require("from"));
  const ParserSpec spec = start ? SpecToGoOnFrom(*start, arguments)
                                : SpecsOf(arguments, {arguments.Get("parser", "transition")})[0];
  const std::vector<std::string> inputs = InputsOf(arguments, arguments.operands()).paths;
  CheckIsNotAnInput(path,
                    Joined({inputs, arguments.All("dev"), arguments.All("from"), spec.Files()}));
  OutputFile output(path);

  Console console(arguments);
  const std::vector<Sentence> train = ReadTrees(arguments, inputs, console);
  const std::vector<Sentence> dev = ReadTrees(arguments, arguments.All("dev"), console);
  const Model model = TrainAloud(spec, {train, dev, start ? &*start : nullptr}, console);
  output.Write(model.archive().bytes());
  output.Commit();
  console.Say(absl::StrFormat("wrote %s, %.1f MB", path, model.megabytes()));
}

}  // namespace

Command TrainCommand() {
  return {"train",
          "[TRAIN]... -o MODEL",
          0,
          Command::kAny,
          "Train a parser on a treebank",
          "arcwise train train.conllu --dev dev.conllu -o en.model --parser graph:accurate",
          {{"Options",
            {{"output,o", "MODEL", "the model file to write"},
             ParserOption(false),
             {"dev", "FILE", "trees to score after each epoch", true},
             {"from", "MODEL", "go on training this model, with its settings"},
             SkipInvalidOption()}},
           SettingOptions(),
           GeneralOptions()},
          Run};
}

}  // namespace arcwise
