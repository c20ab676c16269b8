#include "neural/input/window.h"

#include <algorithm>
#include <array>

#include "neural/input/distance.h"

namespace arcwise::nn {
namespace {

using Positions = std::vector<Position>;

struct Layout {
  Positions words;
  Positions tags;
  Positions labels;
  Positions distances;  // From s0.
};

// The 48 inputs of Chen & Manning (2014).
Layout ChenManning() {
  const Positions children = {kS0L1, kS0L2, kS0R1, kS0R2, kS0LL, kS0RR,
                              kS1L1, kS1L2, kS1R1, kS1R2, kS1LL, kS1RR};
  Positions all = {kS0, kS1, kS2, kB0, kB1, kB2};
  all.insert(all.end(), children.begin(), children.end());
  return {.words = all, .tags = all, .labels = children, .distances = {}};
}

// Words cost the most to read, so it has few. In arc-hybrid b0 gathers children too.
Layout Compact() {
  return {.words = {kS0, kS1, kB0, kB1, kB2, kS0L1, kB0L1},
          .tags = {kS0, kS1, kS2, kB0, kB1, kB2, kB3, kS0L1, kS0L2, kS0R1, kS0R2, kS1L1, kS1L2,
                   kS1R1, kB0L1, kB0L2},
          .labels = {kS0L1, kS0L2, kS0R1, kS0R2, kS1L1, kS1L2, kS1R1, kB0L1, kB0L2},
          .distances = {kS1, kB0}};
}

std::array<Child, kPositionCount> Locate(const TransitionSystem& system, const State& state) {
  const Subtree& s0 = system.Stack(state, 0);
  const Subtree& s1 = system.Below(s0);
  const Subtree& b0 = system.Front(state);
  const auto word = [](int position) { return Child{static_cast<int16_t>(position)}; };
  const auto buffer = [&](int offset) { return word(system.Buffer(state, offset)); };
  // clang-format off
  return {word(s0.word), word(s1.word), word(system.Below(s1).word),
          buffer(0), buffer(1), buffer(2), buffer(3),
          s0.left.outer, s0.left.second, s0.left.grandchild,
          s0.right.outer, s0.right.second, s0.right.grandchild,
          s1.left.outer, s1.left.second, s1.left.grandchild,
          s1.right.outer, s1.right.second, s1.right.grandchild,
          b0.left.outer, b0.left.second};
  // clang-format on
}

}  // namespace

Window::Window(const WindowSettings& settings, const Scheme& scheme)
    : gives_labels_(settings.labeller == WindowSettings::Labeller::kNet),
      labels_(gives_labels_ ? scheme.labels().size() : 1) {
  using enum Channel::Source;
  const Layout layout =
      settings.window == WindowSettings::Places::kCompact ? Compact() : ChenManning();
  channels_ = {{kWords, "words", layout.words}, {kTags, "tags", layout.tags}};
  if (gives_labels_) channels_.push_back({kLabels, "labels", layout.labels, labels_ + 1});
  if (!layout.distances.empty()) {
    channels_.push_back({kDistances, "distances", layout.distances, kDistanceBuckets});
  }
  for (const Channel& channel : channels_) size_ += channel.width();
}

void Window::Read(const TransitionSystem& system, const State& state, int first_slot,
                  std::span<int> slots) const {
  const std::array<Child, kPositionCount> found = Locate(system, state);
  auto slot = slots.begin();
  const auto read = [&](const Channel& channel, const auto& slot_of) {
    for (const Position position : channel.positions) *slot++ = slot_of(found[position]);
  };
  for (const Channel& channel : channels_) {
    if (channel.source == Channel::Source::kLabels) {
      read(channel, [](Child child) { return child.label - kNoLabel; });
    } else if (channel.source == Channel::Source::kDistances) {
      read(channel, [&](Child child) {
        return child.word <= 0 ? 0 : DistanceBucket(child.word - found[kS0].word);
      });
    } else {
      read(channel, [&](Child child) { return first_slot + child.word - kNoWord; });
    }
  }
}

}  // namespace arcwise::nn
