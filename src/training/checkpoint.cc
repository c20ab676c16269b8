#include "training/checkpoint.h"

#include <filesystem>
#include <limits>

#include <utility>
#include "base/error.h"
#include "base/hash.h"
#include "io/output_file.h"
#include "model/silver.h"

namespace arcwise {
namespace {

constexpr std::string_view kStagePrefix = "stage/";

// Of all that the model depends on, except for the contents of files that settings name.
uint64_t Fingerprint(const Task& task, const Spec& spec, const TrainingData& data) {
  ArchiveWriter writer;
  spec.Save(writer);
  writer.PutText("pipeline", data.pipeline.is_wanted ? data.pipeline.tagger.value_or("yes") : "no");
  writer.PutArray("data",
                  std::array{task.Fingerprint(data.train), task.Fingerprint(data.dev),
                             data.start != nullptr ? Hash(data.start->archive().bytes()) : 0});
  writer.PutInt("keeps-parser", int{data.pipeline.keeps_parser});
  if (const Model* donor = data.pipeline.tokenizer)
    writer.PutArray("tokenizer", std::array{Hash(donor->archive().bytes())});
  if (data.silver != nullptr) writer.PutArray("silver", std::array{data.silver->fingerprint()});
  return Hash(std::move(writer).Finish().bytes());
}

}  // namespace

Checkpoint::Checkpoint(Checkpointing options, const Task& task, const Spec& spec,
                       const TrainingData& data)
    : options_(std::move(options)), fingerprint_(Fingerprint(task, spec, data)) {
  std::error_code unreadable;
  if (!options_.resume || !std::filesystem::exists(options_.path, unreadable)) return;
  resumed_ = Archive::Open(options_.path);
  if (resumed_->Array<uint64_t>("fingerprint", 1)[0] != fingerprint_) {
    Fail(options_.path, ": found a checkpoint of other data or settings; repeat the command that ",
         "wrote it, or leave out --resume");
  }
  for (const auto& [key, bytes] : resumed_->entries()) {
    if (key.starts_with(kStagePrefix))
      stages_.emplace(key.substr(kStagePrefix.size()),
                      Archive::FromBytes(std::string(bytes), options_.path));
  }
}

Archive Checkpoint::Stage(Checkpoint* checkpoint, const std::string& name,
                          const std::function<Archive()>& train) {
  if (checkpoint == nullptr) return train();
  std::unique_lock lock(checkpoint->mutex_);
  if (checkpoint->stages_.contains(name)) return checkpoint->stages_.at(name);
  lock.unlock();
  Archive result = train();
  lock.lock();
  return checkpoint->stages_.emplace(name, std::move(result)).first->second;
}

RunState Checkpoint::Resume(Trainer& trainer, const Listener& note) {
  if (!resumed_) return {};
  const Archive file = *std::exchange(resumed_, std::nullopt);
  RunState state;
  state.epochs = file.Int("epochs", 1, std::numeric_limits<int>::max() - 1);
  if (file.Has("best/model")) {
    state.best_epoch = file.Int("best/epoch", 1, state.epochs);
    state.best_score = file.Array<double>("best/score", 1)[0];
    state.best_model = Archive::FromBytes(std::string(file.Text("best/model")), options_.path);
  }
  trainer.LoadState(file);
  note(Concat("resuming with epoch ", state.epochs + 1));
  return state;
}

void Checkpoint::Offer(const RunState& state, const Trainer& trainer, const Listener& warn) {
  if (since_written_.Seconds() < options_.seconds) return;
  ArchiveWriter writer;
  writer.PutArray("fingerprint", std::span(&fingerprint_, 1));
  writer.PutInt("epochs", state.epochs);
  if (state.best_model) {
    writer.PutInt("best/epoch", state.best_epoch);
    writer.PutArray("best/score", std::span(&state.best_score, 1));
    writer.PutText("best/model", state.best_model->bytes());
  }
  trainer.SaveState(writer);
  for (const std::scoped_lock lock(mutex_); const auto& [name, stage] : stages_)
    writer.PutText(Concat(kStagePrefix, name), stage.bytes());
  try {
    OutputFile(options_.path).Commit(std::move(writer).Finish().bytes());
  } catch (const Error& error) {
    if (!std::exchange(has_warned_, true))
      warn(Concat(error.what(), "; going on without this checkpoint"));
  }
  since_written_ = Stopwatch();
}

}  // namespace arcwise
