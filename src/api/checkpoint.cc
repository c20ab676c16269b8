#include "api/checkpoint.h"

#include <filesystem>
#include <limits>

#include <utility>
#include "base/error.h"
#include "base/hash.h"
#include "io/output_file.h"

namespace arcwise {
namespace {

uint64_t HashOf(std::span<const Sentence> sentences) {
  uint64_t hash = 0;
  for (const Sentence& sentence : sentences) {
    hash = Combine(hash, sentence.length());
    for (const Word& word : sentence.words) {
      hash = Combine(hash, word.head);
      for (const auto cell :
           {word.form, word.lemma, word.upos, word.xpos, word.feats, word.deprel}) {
        hash = Combine(hash, Hash(cell));
      }
    }
  }
  return hash;
}

// Of all that the model depends on, except for the contents of files that settings name.
uint64_t Fingerprint(const ParserSpec& spec, const TrainingData& data) {
  ArchiveWriter settings;
  spec.Save(settings);
  const uint64_t start = data.start != nullptr ? Hash(data.start->archive().bytes()) : 0;
  return Combine(Combine(Hash(std::move(settings).Finish().bytes()), start),
                 Combine(HashOf(data.train), HashOf(data.dev)));
}

}  // namespace

Checkpoint::Checkpoint(const ParserSpec& spec, const TrainingData& data)
    : options_(data.checkpointing),
      fingerprint_(options_.path.empty() ? 0 : Fingerprint(spec, data)) {}

RunState Checkpoint::Resume(Trainer& trainer) const {
  std::error_code unreadable;
  if (!options_.resume || !std::filesystem::exists(options_.path, unreadable)) return {};
  const Archive file = Archive::Open(options_.path);
  if (file.Array<uint64_t>("fingerprint", 1)[0] != fingerprint_) {
    Fail(options_.path, ": found a checkpoint of other data or settings; repeat the command that ",
         "wrote it, or leave out --resume");
  }
  RunState state;
  state.epochs = file.Int("epochs", 1, std::numeric_limits<int>::max() - 1);
  if (file.Has("best/model")) {
    state.best_epoch = file.Int("best/epoch", 1, state.epochs);
    state.best_score = file.Array<double>("best/score", 1)[0];
    state.best_model.emplace(std::string(file.Text("best/model")), options_.path);
  }
  trainer.Resume(file, state.epochs);
  return state;
}

void Checkpoint::Offer(const RunState& state, const Trainer& trainer,
                       const std::function<void(const std::string&)>& warn) {
  if (options_.path.empty() || since_written_.Seconds() < options_.seconds) return;
  ArchiveWriter writer;
  writer.PutArray("fingerprint", std::span(&fingerprint_, 1));
  writer.PutInt("epochs", state.epochs);
  if (state.best_model) {
    writer.PutInt("best/epoch", state.best_epoch);
    writer.PutArray("best/score", std::span(&state.best_score, 1));
    writer.PutText("best/model", state.best_model->bytes());
  }
  trainer.SaveState(writer);
  try {
    OutputFile(options_.path).Commit(std::move(writer).Finish().bytes());
  } catch (const Error& error) {
    if (!std::exchange(has_warned_, true))
      warn(Concat(error.what(), "; going on without this checkpoint"));
  }
  since_written_ = Stopwatch();
}

}  // namespace arcwise
