#include "public/narration.h"

#include <cmath>

#include "absl/strings/str_format.h"
#include "base/strings.h"
#include "base/threads.h"
#include "conll/canonical.h"
#include "tagging/missing_tags.h"

namespace arcwise {
namespace {

constexpr int kSkipsShown = 20;

std::string Describe(const EpochReport& report) {
  const double error = report.error.value;
  std::string line =
      absl::StrFormat("epoch %d/%d: %s %.*f", report.epoch, report.epochs, report.error.measure,
                      error == std::floor(error) ? 0 : 4, error);
  if (report.dev) {
    absl::StrAppendFormat(&line, ", dev UAS %.2f", report.dev->Uas());
    if (const auto las = report.dev->Las()) absl::StrAppendFormat(&line, " LAS %.2f", *las);
  }
  return line + absl::StrFormat(", %.1f s", report.seconds);
}

}  // namespace

void SkipReport::Add(const std::string& message) {
  if (++count_ <= kSkipsShown) warn_("skipped " + message);
}

void SkipReport::SumUp(std::string_view fate) const {
  if (count_ == 0) return;
  warn_(
      Concat(count_, count_ == 1 ? " invalid sentence " : " invalid sentences ", fate,
             count_ > kSkipsShown ? Concat("; the first ", kSkipsShown, " are listed above") : ""));
}

std::vector<Sentence> ReadTrees(const Inputs& inputs, const v1::Monitor& monitor) {
  if (inputs.paths.empty()) return {};
  Treebank treebank = ReadTreebank(inputs);
  SkipReport report(monitor);
  for (const std::string& message : treebank.skipped) report.Add(message);
  report.SumUp("left out");
  return std::move(treebank.sentences);
}

void PrepareForTraining(std::span<Sentence> trees, bool learns_tags, const v1::Monitor& monitor) {
  for (Canonicalizer canonicalizer; Sentence& sentence : trees) canonicalizer.Apply(sentence);
  const int filled = learns_tags ? FillMissingTags(trees) : 0;
  if (filled > 0)
    monitor.note(Concat("filling ", filled, " missing tags from the words that have them"));
}

TrainingMonitor Narrate(const v1::Monitor& monitor, const v1::Poll& poll) {
  const std::function<void()> poll_here = OnThisThreadOnly(poll);
  const auto note = [=](const std::string& line) {
    poll_here();
    monitor.note(line);
  };
  const auto progress = [=](int epoch, double share) {
    poll_here();
    monitor.progress(epoch, share);
  };
  return {.note = note,
          .warn = monitor.warn,
          .progress = progress,
          .epoch = [=](const EpochReport& report) { note(Describe(report)); },
          .poll = poll_here};
}

Model TrainAloud(const ParserSpec& spec, const TrainingData& data, const TrainingMonitor& monitor) {
  int64_t words = 0;
  for (const Sentence& sentence : data.train) words += sentence.length();
  monitor.note(
      Concat("training ", spec.Name(), " on ", data.train.size(), " sentences, ", words, " words"));
  return Train(spec, data, monitor);
}

}  // namespace arcwise
