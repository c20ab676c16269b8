#include "api/calibrating.h"

#include <algorithm>
#include <atomic>
#include <ranges>
#include <vector>
#include "api/confidence.h"
#include "base/error.h"
#include "base/random.h"
#include "base/threads.h"

namespace arcwise {
namespace {

// In words. A larger sample would take longer, and a smaller one make the confidences too modest.
constexpr int64_t kMostHeldOut = 8000;
constexpr int64_t kMostSampled = 50000;

std::optional<Calibration> FitOnHeldOut(const Recipe& recipe, const TrainingData& data,
                                        const std::function<void()>& poll) {
  const int size = static_cast<int>(data.train.size());
  if (size < 2) return std::nullopt;

  // Sentences go in runs, because words recur within a document.
  const int run = std::clamp(size / 50, 1, 20);
  std::vector<Sentence> held_out;
  std::vector<Sentence> sample;
  int64_t held_out_words = 0;
  int64_t sampled_words = 0;
  for (const int number : Random(1).Permutation((size + run - 1) / run)) {
    if (sampled_words >= kMostSampled) break;
    const bool is_held_out = held_out_words < kMostHeldOut && 6 * std::ssize(held_out) < size;
    for (const Sentence& sentence : data.train.subspan(number * run) | std::views::take(run)) {
      (is_held_out ? held_out : sample).push_back(sentence);
      (is_held_out ? held_out_words : sampled_words) += sentence.length();
    }
  }
  const TrainingMonitor silent = {.progress = [&](int, double) { poll(); }, .poll = poll};
  return FitCalibration(recipe({.train = sample, .start = data.start}, silent), held_out);
}

Model WithCalibration(const Model& model, const std::optional<Calibration>& calibration) {
  if (!calibration) return model;
  ArchiveWriter writer;
  writer.Copy(model.archive(), [](std::string_view key) { return key != Calibration::kKey; });
  calibration->Save(writer);
  return Model(std::move(writer).Finish());
}

}  // namespace

Model Calibrate(const Model& model, const Recipe& recipe, const TrainingData& data,
                const TrainingMonitor& monitor) {
  return WithCalibration(model, data.dev.empty() ? FitOnHeldOut(recipe, data, monitor.poll)
                                                 : FitCalibration(model, data.dev));
}

Model TrainAndCalibrate(const Recipe& recipe, const TrainingData& data,
                        const TrainingMonitor& monitor) {
  if (!data.dev.empty()) return Calibrate(recipe(data, monitor), recipe, data, monitor);
  struct Stopped {};
  std::atomic<bool> has_failed = false;
  std::optional<Model> model;
  std::optional<Calibration> calibration;
  const auto train = [&] {
    try {
      model = recipe(data, monitor);
    } catch (...) {
      has_failed = true;
      throw;
    }
  };
  const auto poll = [&] {
    if (has_failed) throw Stopped();
    monitor.poll();
  };
  const auto fit = [&] {
    try {
      calibration = FitOnHeldOut(recipe, data, poll);
    } catch (const Stopped&) {  // The first model's failure is the one to report.
      calibration.reset();
    } catch (const Error&) {  // The same, and if it has none then it is worth keeping.
      calibration.reset();
    }
  };
  ParallelInvoke({train, fit});
  return WithCalibration(*model, calibration);
}

}  // namespace arcwise
