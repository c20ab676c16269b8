#include <format>

#include "arcwise/train.h"
#include "base/error.h"
#include "base/threads.h"
#include "engine/data_files.h"
#include "engine/families.h"
#include "engine/label_task.h"
#include "io/output_file.h"
#include "library/narration.h"
#include "library/parts.h"
#include "library/train.h"
#include "model/silver.h"
#include "training/epochs.h"

namespace arcwise {
namespace {

std::optional<std::string> SystemOf(const v1::TrainOptions& options) {
  if (options.parser && options.classifier)
    FailUsage("found --parser and --classifier, expected one of them");
  return options.parser ? options.parser : options.classifier;
}

Spec SpecToGoOnFrom(const Model& start, const v1::TrainOptions& options) {
  Spec spec = start.spec();
  if (const auto name = SystemOf(options);
      name && SpecNamed(*name, &TaskOf(start)).Name() != spec.PresetName()) {
    const char* option = options.parser ? "parser" : "classifier";
    FailUsage("--from takes the ", option, " from its model, ", spec.PresetName(), "; leave out --",
              option);
  }
  for (const auto& [name, value] : options.settings) spec.Set(name, value);
  for (const Setting& setting : spec.ChangesFrom(start.spec())) {
    if ((setting.flags & kAdjustable) != 0 || !options.settings.contains(setting.name)) continue;
    FailUsage("--", setting.name,
              " cannot change when training goes on from a model; leave it out");
  }
  return spec;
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
                 const v1::TrainOptions& options, const Spec& spec) {
  inputs.insert(inputs.end(), options.dev.begin(), options.dev.end());
  inputs.insert(inputs.end(), options.silver.begin(), options.silver.end());
  std::ranges::copy(spec.Files(), std::back_inserter(inputs));
  for (const std::optional<v1::Model>& model : {options.from, options.tokenizer}) {
    if (model) inputs.push_back(model->parts().model.archive().name());
  }
  CheckIsNotAnInput(output, inputs);
  CheckIsNotDataFile(output);
}

}  // namespace

const Task& TaskOf(Inputs& inputs, bool names_classifier) {
  const Task& task = TaskOf(inputs);
  return names_classifier ? LabelTask() : task;
}

Model TrainOnFiles(const Task& task, const Inputs& inputs, const v1::TrainOptions& options,
                   bool calibrates) {
  return TrainOnExamples(
      task, [&] { return task.Read(inputs, Task::Answers::kRequired, options.monitor.warn); },
      inputs, options, calibrates);
}

Model TrainOnExamples(const Task& task, const std::function<Examples()>& read, const Inputs& inputs,
                      const v1::TrainOptions& options, bool calibrates) {
  const Model* start = options.from ? &options.from->parts().model : nullptr;
  const Spec spec =
      start != nullptr
          ? SpecToGoOnFrom(*start, options)
          : SpecsOf({SystemOf(options).value_or(std::string(task.facts().default_preset))},
                    options.settings, task)[0];
  CheckFits(spec, task);
  const Checkpointing checkpointing = CheckpointingOf(options);
  std::optional<OutputFile> output;
  if (options.output) {
    CheckOutput(*options.output, inputs.paths, options, spec);
    output.emplace(*options.output);
  }

  Inputs dev = inputs.With(StringsOf(options.dev));
  ExpandFolders(dev);
  Inputs silver_files = inputs.With(StringsOf(options.silver));
  ExpandFolders(silver_files);
  silver_files.Check();
  TrainingData data = {
      .train = read(),
      .dev = dev.paths.empty() ? Examples()
                               : task.Read(dev, Task::Answers::kRequired, options.monitor.warn),
      .start = start,
      .pipeline = {options.pipeline, options.tagger,
                   options.from && !options.settings.contains("epochs"),
                   options.tokenizer ? &options.tokenizer->parts().model : nullptr},
      .calibrates = calibrates};
  const TrainingMonitor monitor = Narrate(options.monitor, options.poll);
  std::optional<Silver> silver;
  if (!options.silver.empty())
    data.silver = &silver.emplace(Silver::Read(task, silver_files, data.train, data.dev, monitor));

  std::optional<Model> model;
  WithThreads(options.threads, [&] { model = Train(task, spec, data, monitor, checkpointing); });
  if (!output) return *model;

  output->Commit(model->archive().bytes());
  std::error_code missing;
  std::filesystem::remove(checkpointing.path, missing);
  options.monitor.note(
      std::format("wrote {}, {:.1f} MB", options.output->native(), model->megabytes()));
  return *model;
}

v1::Model v1::Train(const std::vector<std::filesystem::path>& files, const TrainOptions& options) {
  if (files.empty()) FailUsage("found no files, expected a treebank to train on");
  CheckThreads(options.threads);
  Inputs inputs = {StringsOf(files),
                   options.encoding,
                   options.skip_invalid,
                   {options.text_column, options.label_column}};
  const Task& task = TaskOf(inputs, options.classifier.has_value());
  return Model(std::make_shared<const Model::Parts>(TrainOnFiles(task, inputs, options)));
}

}  // namespace arcwise
