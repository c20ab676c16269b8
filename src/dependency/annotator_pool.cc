#include "dependency/annotator_pool.h"

#include <memory>
#include <ranges>
#include <thread>
#include <utility>
#include "base/threads.h"

namespace arcwise {

AnnotatorPool::AnnotatorPool(ParserModel model)
    : model_(std::move(model)), idle_(2 * std::thread::hardware_concurrency() + 8) {}

AnnotatorPool::~AnnotatorPool() {
  for (const std::atomic<Annotator*>& slot : idle_) delete slot.load();
}

void AnnotatorPool::Lend(const std::function<void(Annotator&)>& work) {
  std::unique_ptr<Annotator> lent;
  for (auto slot = idle_.begin(); slot != idle_.end() && !lent; ++slot)
    lent.reset(slot->exchange(nullptr));
  if (!lent) lent = std::make_unique<Annotator>(model_);
  work(*lent);
  for (auto slot = idle_.begin(); slot != idle_.end() && lent; ++slot)
    lent.reset(slot->exchange(lent.release()));
}

void ParseAll(const ParserModel& model, std::span<Sentence> sentences) {
  const auto groups = sentences | std::views::chunk(200);
  AnnotatorPool annotators(model);
  ParallelFor(groups.size(), [&](size_t group) {
    annotators.Lend([&](Annotator& annotator) {
      annotator.Check(groups[group]);
      annotator.Parse(groups[group]);
    });
  });
}

}  // namespace arcwise
