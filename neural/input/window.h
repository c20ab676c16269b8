#ifndef ARCWISE_NEURAL_INPUT_WINDOW_H_
#define ARCWISE_NEURAL_INPUT_WINDOW_H_

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "dependency/scheme.h"
#include "dependency/search/system.h"
#include "neural/settings.h"

namespace arcwise::nn {

// Places in a parser state. L1 and L2 are the two leftmost children, R1 and R2 the two rightmost,
// LL is the leftmost child of the leftmost child, and RR its mirror image.
// clang-format off
enum Position : uint8_t {
  kS0, kS1, kS2, kB0, kB1, kB2, kB3,
  kS0L1, kS0L2, kS0LL, kS0R1, kS0R2, kS0RR,
  kS1L1, kS1L2, kS1LL, kS1R1, kS1R2, kS1RR,
  kB0L1, kB0L2,
  kPositionCount,
};
// clang-format on

// One embedding, and the positions at which the net reads it. What it finds there is a slot.
struct Channel {
  enum class Source { kWords, kTags, kLabels, kDistances };

  Source source;
  std::string_view name;
  std::vector<Position> positions;

  // Labels and distances have this many slots, the same in every sentence. For words and tags it is
  // 0: each sentence has a slot for no word, one for the root, and then one for each word.
  int fixed_slots = 0;

  int width() const { return static_cast<int>(positions.size()); }
};

// The inputs and outputs of a feed-forward net that scores moves.
class Window {
 public:
  static constexpr int kSlotsBeforeWords = 2;

  Window(const WindowSettings& settings, const Scheme& scheme);

  // The words come first, then the tags.
  std::span<const Channel> channels() const { return channels_; }

  // The number of inputs: the positions of all channels.
  int size() const { return size_; }

  // Writes the slot at each input. The slots of the state's sentence start at `first_slot`.
  void Read(const TransitionSystem& system, const State& state, int first_slot,
            std::span<int> slots) const;

  // If the net gives no labels, every arc has the label 0.
  bool gives_labels() const { return gives_labels_; }
  int labels() const { return labels_; }

  // A shift has the label 0. New labels add outputs at the end.
  int outputs() const { return Output(kRightArc, labels_ - 1) + 1; }
  static int Output(Move move, int label) { return 2 * label + move; }
  static int LabelOf(int output) { return (output - 1) / 2; }
  static Move MoveOf(int output) { return static_cast<Move>(output - 2 * LabelOf(output)); }

  template <typename Visit>
  void ForEachOutput(Move move, const Visit& visit) const {
    for (int label = 0; label < (move == kShift ? 1 : labels_); ++label) visit(Output(move, label));
  }

 private:
  bool gives_labels_;
  int labels_;
  std::vector<Channel> channels_;
  int size_ = 0;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_INPUT_WINDOW_H_
