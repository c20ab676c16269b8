#include "dependency/annotator_pool.h"

#include <memory>
#include <ranges>
#include <utility>

#include "base/threads.h"

namespace arcwise {

void AnnotatorPool::Lend(const std::function<void(Annotator&)>& work) {
  annotators_.Lend([&] { return std::make_unique<Annotator>(model_); }, work);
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
