#include "arcwise/train.h"

#include "absl/strings/str_format.h"
#include "api/calibrating.h"
#include "api/pipeline_training.h"
#include "base/error.h"
#include "base/threads.h"
#include "io/output_file.h"
#include "public/narration.h"
#include "public/parts.h"
#include "tagging/hmm.h"

namespace arcwise {
namespace {

ParserSpec SpecToGoOnFrom(const Model& start, const v1::TrainOptions& options) {
  ParserSpec spec = start.spec();
  if (options.parser && ParserSpec(*options.parser).Name() != spec.Preset()) {
    FailUsage("--from takes the parser from its model, ", spec.Preset(), "; leave out --parser");
  }
  for (const auto& [name, value] : options.settings) {
    spec.Set(name, value);
    if (!spec.settings().Declaration(name).adjustable &&
        value != start.spec().settings().Text(name)) {
      FailUsage("--", name, " cannot change when training goes on from a model; leave it out");
    }
  }
  return spec;
}

std::optional<PipelineOptions> PipelineOf(const v1::TrainOptions& options, const ParserSpec& spec) {
  const Model* start = options.from ? &options.from->parts().model : nullptr;
  const bool goes_on = start != nullptr && start->is_pipeline();
  if (!options.pipeline && !goes_on) {
    if (options.tagger) FailUsage("--tagger is part of a pipeline; add --pipeline");
    return std::nullopt;
  }
  if (options.tagger) {
    Setting{"tagger", OneOf{"perceptron|hmm"}, {}, ""}.Check(*options.tagger);
    if (spec.LearnsTags()) FailUsage(spec.Preset(), " predicts its own tags; leave out --tagger");
  }
  if (goes_on) {
    const Archive& archive = start->archive();
    const std::string_view tagger =
        archive.Has(Tagger::kKindKey) ? archive.Text(Tagger::kKindKey) : "";
    if (options.tagger && options.tagger != tagger)
      FailUsage("--from takes the tagger from its pipeline, ", tagger, "; leave out --tagger");
    return PipelineOptions{.uses_hmm = tagger == Hmm::kKind};
  }
  return PipelineOptions{.uses_hmm = options.tagger == "hmm",
                         .keeps_parser = options.from && !options.settings.contains("epochs")};
}

// A checkpoint lies beside the model, so there is none for a device or a pipe.
Checkpointing CheckpointingOf(const v1::TrainOptions& options) {
  if (options.output && options.output != "-") {
    std::error_code missing;
    const std::filesystem::file_status status = symlink_status(*options.output, missing);
    if (!exists(status) || is_regular_file(status)) {
      return {.path = options.output->native() + ".checkpoint",
              .seconds = static_cast<double>(options.checkpoint_every),
              .resume = options.resume};
    }
  }
  if (options.resume) FailUsage("--resume needs an ordinary file as the output");
  return {};
}

void CheckOutput(const std::string& output, std::vector<std::string> inputs,
                 const v1::TrainOptions& options, const ParserSpec& spec) {
  inputs.insert(inputs.end(), options.dev.begin(), options.dev.end());
  std::ranges::copy(spec.Files(), std::back_inserter(inputs));
  if (options.from) inputs.push_back(options.from->parts().model.archive().name());
  CheckIsNotAnInput(output, inputs);
  CheckIsNotATreebank(output);
}

}  // namespace

Model TrainOnFiles(const std::vector<std::string>& paths, const v1::TrainOptions& options,
                   bool calibrates) {
  const Model* start = options.from ? &options.from->parts().model : nullptr;
  const ParserSpec spec =
      start != nullptr
          ? SpecToGoOnFrom(*start, options)
          : SpecsOf({options.parser.value_or(ParserSpec().Preset())}, options.settings)[0];
  const std::optional<PipelineOptions> pipeline = PipelineOf(options, spec);
  const Checkpointing checkpointing = CheckpointingOf(options);
  std::optional<OutputFile> output;
  if (options.output) {
    CheckOutput(*options.output, paths, options, spec);
    output.emplace(*options.output);
  }

  const auto read = [&](std::vector<std::string> files) {
    return ReadTrees({std::move(files), options.encoding, options.skip_invalid}, options.monitor);
  };
  std::vector<Sentence> train = read(paths);
  PrepareForTraining(train, pipeline || spec.LearnsTags(), options.monitor);
  const std::vector<Sentence> dev = read(StringsOf(options.dev));
  const TrainingData data = {train, dev, start, checkpointing};
  const TrainingMonitor monitor = Narrate(options.monitor, options.poll);
  std::optional<Model> model;
  const Recipe recipe = [&](const TrainingData& some, const TrainingMonitor& listener) {
    return pipeline ? TrainPipeline(spec, some, *pipeline, listener)
                    : TrainAloud(spec, some, listener);
  };

  // A parser that is kept has seen the training data, and has its own calibration.
  if (pipeline && pipeline->keeps_parser && dev.empty()) calibrates = false;
  WithThreads(options.threads, [&] {
    model = calibrates ? TrainAndCalibrate(recipe, data, monitor) : recipe(data, monitor);
  });
  if (!output) return *model;

  output->Commit(model->archive().bytes());
  std::error_code missing;
  std::filesystem::remove(checkpointing.path, missing);
  options.monitor.note(
      absl::StrFormat("wrote %s, %.1f MB", options.output->native(), model->megabytes()));
  return *model;
}

v1::Model v1::Train(const std::vector<std::filesystem::path>& files, const TrainOptions& options) {
  if (files.empty()) FailUsage("found no files, expected a treebank to train on");
  CheckThreads(options.threads);
  return Model(std::make_shared<const Model::Parts>(TrainOnFiles(StringsOf(files), options)));
}

}  // namespace arcwise
