#include "dependency/labelling/sure_labels.h"

#include <ranges>
#include <tuple>

namespace arcwise {
namespace {

// Each kind and then its label, the rarest kind first.
constexpr std::string_view kSureLabelsKey = "labels/sure";

// With these, no dev set of four treebanks loses over 0.02 LAS.
constexpr int kFewestArcs = 20;
constexpr double kLeastShare = 0.99;

}  // namespace

void SureLabels::Counter::Add(const TreeFeatures& tree, int word, int label) {
  for (const uint32_t kind : KindsOf(tree, word)) ++counts_[kind][label];
}

void SureLabels::Counter::Save(ArchiveWriter& writer) const {
  std::vector<std::tuple<int, uint32_t, uint32_t>> sure;
  for (const auto& [kind, counts] : counts_) {
    const int arcs = std::ranges::fold_left(counts | std::views::values, 0, std::plus());
    for (const auto& [label, count] : counts) {
      if (label != kNoLabel && arcs >= kFewestArcs && count >= kLeastShare * arcs)
        sure.emplace_back(arcs, kind, label);
    }
  }
  std::ranges::sort(sure);
  std::vector<uint32_t> pairs;
  for (const auto& [arcs, kind, label] : sure) pairs.insert(pairs.end(), {kind, label});
  writer.PutArray(kSureLabelsKey, pairs);
}

SureLabels::SureLabels(const Archive& archive, int labels) {
  if (!archive.Has(kSureLabelsKey)) return;
  for (const auto pair : archive.Array<uint32_t>(kSureLabelsKey) | std::views::chunk(2)) {
    archive.Require(std::cmp_less(pair.back(), labels), kSureLabelsKey);
    slots_[pair.front() % kSlots] = {pair.front(), static_cast<int>(pair.back())};
  }
}

}  // namespace arcwise
