#include <filesystem>
#include <optional>

#include "absl/strings/str_format.h"
#include "api/pipeline_training.h"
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

// A checkpoint lies beside the model, so there is none for a device or a pipe.
Checkpointing CheckpointingFor(const std::string& model, const Arguments& arguments) {
  const double seconds = arguments.Int("checkpoint-every", 10, 0, 1000000);
  std::error_code missing;
  const std::filesystem::file_status status = std::filesystem::symlink_status(model, missing);
  if (model != "-" && (!exists(status) || is_regular_file(status))) {
    return {.path = model + ".checkpoint", .seconds = seconds, .resume = arguments.Has("resume")};
  }
  if (arguments.Has("resume")) FailUsage("--resume needs an ordinary file as the output");
  return {};
}

// In `train -o *.conllu`, the first treebank would otherwise become the model.
void CheckIsNotATreebank(const std::string& path) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return;
  try {
    if (!SentenceReader({{path}}).Next()) return;
  } catch (const Error&) {
    return;
  }
  Fail(path, ": found a treebank, not a model, and will not overwrite it; name another output");
}

std::optional<PipelineOptions> PipelineOf(const Arguments& arguments, const ParserSpec& spec) {
  if (!arguments.Has("pipeline")) {
    if (arguments.Has("tagger")) FailUsage("--tagger is part of a pipeline; add --pipeline");
    return std::nullopt;
  }
  const std::string tagger = arguments.Get("tagger", "perceptron");
  Setting{"tagger", OneOf{"perceptron|hmm"}, {}, ""}.Check(tagger);
  if (arguments.Has("tagger") && spec.LearnsTags()) {
    FailUsage(spec.Preset(), " predicts its own tags; leave out --tagger");
  }
  return PipelineOptions{.uses_hmm = tagger == "hmm",
                         .keeps_parser = arguments.Has("from") && !arguments.Has("epochs")};
}

void RunTrain(const Arguments& arguments) {
  const std::string path = arguments.Require("output");
  std::optional<Model> start;
  if (arguments.Has("from")) start = LoadModel(arguments.Require("from"));
  const ParserSpec spec = start ? SpecToGoOnFrom(*start, arguments)
                                : SpecsOf(arguments, {arguments.Get("parser", "transition")})[0];
  const std::optional<PipelineOptions> pipeline = PipelineOf(arguments, spec);
  const std::vector<std::string> inputs = InputsOf(arguments, arguments.operands()).paths;
  CheckIsNotAnInput(path,
                    Joined({inputs, arguments.All("dev"), arguments.All("from"), spec.Files()}));
  const Checkpointing checkpointing = CheckpointingFor(path, arguments);
  CheckIsNotATreebank(path);
  OutputFile output(path);

  Console console(arguments);
  const std::vector<Sentence> train = ReadTrees(arguments, inputs, console);
  const std::vector<Sentence> dev = ReadTrees(arguments, arguments.All("dev"), console);
  const TrainingData data = {train, dev, start ? &*start : nullptr, checkpointing};
  const Model model = pipeline ? TrainPipeline(spec, data, *pipeline, console.Monitor())
                               : KeepStages(TrainAloud(spec, data, console), data.start);
  output.Write(model.archive().bytes());
  output.Commit();
  std::error_code missing;
  std::filesystem::remove(checkpointing.path, missing);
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
             {"checkpoint-every", "SECONDS",
              "the least time between writes of MODEL.checkpoint, which come between epochs (10)"},
             {"resume", "", "go on from MODEL.checkpoint, after the same command was killed"},
             SkipInvalidOption()}},
           {"Plain text",
            {{"pipeline", "",
              "also learn to tokenise, tag and lemmatise; with --from and without --epochs, add "
              "these to that parser and leave it as it is"},
             {"tagger", "NAME", "perceptron|hmm (default: perceptron)"}}},
           SettingOptions(),
           GeneralOptions()},
          RunTrain};
}

}  // namespace arcwise
