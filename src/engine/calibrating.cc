#include "engine/calibrating.h"

#include <algorithm>
#include <atomic>
#include <ranges>
#include <vector>
#include "base/error.h"
#include "base/random.h"
#include "base/threads.h"
#include "dependency/confidence.h"
#include "training/checkpoint.h"

namespace arcwise {
namespace {

// In words. A larger sample would take longer, and a smaller one make the confidences too modest.
constexpr int64_t kMostHeldOut = 8000;
constexpr int64_t kMostSampled = 50000;

Archive Fit(const Model& model, const Examples& gold) {
  ArchiveWriter writer;
  FitCalibration(ParserModel(model), gold.As<Sentence>()).Save(writer);
  return std::move(writer).Finish();
}

Archive FitOnHeldOut(const Recipe& recipe, const TrainingData& data,
                     const std::function<void()>& poll) {
  // Sentences go in runs, because words recur within a document.
  const int size = data.train.size();
  const int run = std::clamp(size / 50, 1, 20);
  std::vector<int> held_out;
  std::vector<int> sample;
  int64_t held_out_words = 0;
  int64_t sampled_words = 0;
  for (const int number : Random(1).Permutation((size + run - 1) / run)) {
    if (sampled_words >= kMostSampled) break;
    const bool is_held_out = held_out_words < kMostHeldOut && 6 * std::ssize(held_out) < size;
    for (int i = number * run; i < std::min(size, (number + 1) * run); ++i) {
      (is_held_out ? held_out : sample).push_back(i);
      (is_held_out ? held_out_words : sampled_words) += data.train.length(i);
    }
  }
  const TrainingMonitor silent = {.progress = [&](int, double) { poll(); }, .poll = poll};
  return Fit(recipe({.train = data.train.Select(sample), .start = data.start}, silent),
             data.train.Select(held_out));
}

Model WithCalibration(const Model& model, const Archive& calibration) {
  ArchiveWriter writer;
  writer.Copy(model.archive(), [](std::string_view key) { return key != Calibration::kKey; });
  Calibration::Load(calibration).Save(writer);
  return model.With(std::move(writer));
}

}  // namespace

Model TrainAndCalibrate(const Recipe& recipe, const TrainingData& data,
                        const TrainingMonitor& monitor) {
  if (!data.dev.empty() || data.train.size() < 2) {
    const Model model = recipe(data, monitor);
    return data.dev.empty() ? model : WithCalibration(model, Fit(model, data.dev));
  }
  std::atomic<bool> has_failed = false;
  std::optional<Model> model;
  std::optional<Archive> calibration;
  const auto train = [&] {
    try {
      model = recipe(data, monitor);
    } catch (...) {
      has_failed = true;
      throw;
    }
  };
  const auto poll = [&] {
    if (has_failed) Fail("the first model has failed");
    monitor.poll();
  };
  const auto fit = [&] {
    try {
      calibration = Checkpoint::Stage(data.checkpoint, "calibration",
                                      [&] { return FitOnHeldOut(recipe, data, poll); });
    } catch (const Error&) {  // The first model has its own failure to report, or is worth keeping.
      calibration.reset();
    }
  };
  ParallelInvoke({train, fit});
  return calibration ? WithCalibration(*model, *calibration) : *model;
}

}  // namespace arcwise
