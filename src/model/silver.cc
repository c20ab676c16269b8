#include "model/silver.h"

#include <absl/container/flat_hash_set.h>
#include <algorithm>
#include <ranges>
#include <string>

#include "base/error.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/strings.h"
#include "base/threads.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

constexpr int64_t kWordsInPart = 2000;

// Decides which silver examples agree with the gold ones, and counts the others.
class GoldFilter {
 public:
  GoldFilter(const Task& task, const Examples& gold, const Examples& dev) : task_(task) {
    for (int i = 0; i < dev.size(); ++i) inputs_.insert(Hash(task.InputOf(dev, i)));
    for (int i = 0; i < gold.size(); ++i) {
      inputs_.insert(Hash(task.InputOf(gold, i)));
      for (const std::string_view label : task.LabelsOf(gold, i)) labels_.Add(label);
    }
  }

  bool Keeps(const Examples& silver, int index) {
    if (inputs_.contains(Hash(task_.InputOf(silver, index)))) {
      ++repeated_;
      return false;
    }
    for (const std::string_view label : task_.LabelsOf(silver, index)) {
      if (task_.FindLabel(labels_, label) != Vocabulary::kAbsent) continue;
      if (foreign_++ == 0) foreign_label_ = label;
      return false;
    }
    return true;
  }

  void Report(const Inputs& inputs, int64_t kept, const Listener& note) const {
    const std::string_view examples = task_.facts().examples;
    const std::string foreign =
        Concat(foreign_, " silver ", examples, " with a label that the gold data lacks, such as ",
               Quote(foreign_label_));
    if (foreign_ > kept) {
      Fail(Join(inputs.paths, ", "), ": found ", foreign,
           ", expected the labels of a model that learnt from the gold data");
    }
    if (kept == 0)
      Fail(Join(inputs.paths, ", "), ": found no ", examples,
           " that the gold data lacks, expected new ones");
    if (foreign_ > 0) note("leaving out " + foreign);
    if (repeated_ > 0)
      note(Concat("leaving out ", repeated_, " silver ", examples, " that the gold data has too"));
  }

 private:
  const Task& task_;
  absl::flat_hash_set<uint64_t> inputs_;
  Vocabulary labels_;
  int64_t repeated_ = 0;
  int64_t foreign_ = 0;
  std::string foreign_label_;
};

}  // namespace

Silver Silver::Read(const Task& task, const Inputs& inputs, const Examples& gold,
                    const Examples& dev, const TrainingMonitor& monitor) {
  Silver silver(task);
  GoldFilter filter(task, gold, dev);
  // Parts end at the same examples however the reader's blocks fall, as those of a pipe vary.
  Examples part = gold.Select({});
  int64_t words = 0;
  task.Stream(inputs, monitor.warn, [&](const Examples& some) {
    monitor.poll();
    for (int i = 0; i < some.size(); ++i) {
      if (!filter.Keeps(some, i)) continue;
      part.Append(some.Select({&i, 1}));
      words += some.length(i);
      if (words < kWordsInPart) continue;
      silver.AddPart(std::exchange(part, gold.Select({})));
      words = 0;
    }
  });
  if (!part.empty()) silver.AddPart(part);
  filter.Report(inputs, silver.size(), monitor.note);
  return silver;
}

void Silver::AddPart(const Examples& part) {
  file_->Add(task_->Pack(part));
  size_ += part.size();
  words_ += part.words();
  fingerprint_ = Combine(fingerprint_, task_->Fingerprint(part));
}

Silver Silver::Changed(const std::function<void(Examples&)>& change) const {
  constexpr int kPartsAtOnce = 32;
  Silver changed(*task_);
  for (const auto numbers : std::views::iota(0, parts()) | std::views::chunk(kPartsAtOnce)) {
    std::vector<Examples> some(numbers.size());
    ParallelFor(some.size(),
                [&](size_t i) { change(some[i] = Part(numbers[static_cast<int>(i)])); });
    for (const Examples& part : some) changed.AddPart(part);
  }
  return changed;
}

void Silver::Sample(const std::function<void(const Examples&)>& visit) const {
  constexpr int64_t kMostWords = 10'000'000;
  for (const int number :
       Random(1).Permutation(parts()) | std::views::take(kMostWords / kWordsInPart))
    visit(Part(number));
}

}  // namespace arcwise
