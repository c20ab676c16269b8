#include <algorithm>
#include <array>

#include "conll/sentence.h"
#include "dependency/decoding/decoder.h"
#include "simd/max_plus.h"

namespace arcwise {
namespace {

// A span runs from its head to its end, on either side. A complete span holds the head's subtrees
// up to the end. An incomplete one has an arc from the head to the end, whose far side is missing.
class Eisner final : public Decoder {
 public:
  void Decode(const ArcScores& scores, bool single_root, std::vector<int>& heads) override {
    length_ = scores.length();
    single_root_ = single_root;
    stride_ = length_ + kMaxPlusOverhang;
    chart_.assign(size_t{kKinds} * (length_ + 1) * stride_, 0);
    for (int width = 1; width <= length_; ++width) {
      float* const to_right = Row(kArcToRight, width);
      float* const to_left = Row(kArcToLeft, width);
      Fill(kArcToRight, width);
      if (single_root) to_right[0] = SplitsOf(kArcToRight, width).Score(0, 0);
      to_right[0] += scores[0, width];
      for (int left = 1; left + width <= length_; ++left) {
        to_left[left] = to_right[left] + scores[left + width, left];
        to_right[left] += scores[left, left + width];
      }
      Fill(kCompleteToRight, width);
      Fill(kCompleteToLeft, width);
    }
    ReadHeads(heads);
  }

 private:
  enum Kind { kArcToRight, kArcToLeft, kCompleteToRight, kCompleteToLeft, kKinds };

  struct Span {
    Kind kind;
    int left;
    int width;
  };

  // The ways to make a span of two smaller ones. With each, the first is a word wider, and the
  // second a word narrower and one further to the right.
  struct Splits {
    StridedRows first;
    StridedRows second;

    float Score(int left, int split) const { return first[split, left] + second[split, left]; }
  };

  float* Row(Kind kind, int width) { return &chart_[(size_t{kKinds} * width + kind) * stride_]; }

  // The two parts of a span, at the split that counts from 0 up to its width.
  static std::array<Span, 2> PartsOf(Span span, int split) {
    const auto [kind, left, width] = span;
    if (kind == kCompleteToLeft)
      return {{{kCompleteToLeft, left, split}, {kArcToLeft, left + split, width - split}}};
    const int next = left + split + 1;
    if (kind == kCompleteToRight)
      return {{{kArcToRight, left, split + 1}, {kCompleteToRight, next, width - split - 1}}};
    return {{{kCompleteToRight, left, split}, {kCompleteToLeft, next, width - split - 1}}};
  }

  Splits SplitsOf(Kind kind, int width) {
    const auto [first, second] = PartsOf({kind, 0, width}, 0);
    const ptrdiff_t step = ptrdiff_t{kKinds} * stride_;
    return {{Row(first.kind, first.width), step},
            {Row(second.kind, second.width) + second.left, 1 - step}};
  }

  // Gives each span of one width the score of its best split. They do not depend on each other, so
  // each takes a lane of a vector.
  void Fill(Kind kind, int width) {
    const auto [first, second] = SplitsOf(kind, width);
    MaxPlus(first, second, width, length_ - width + 1, Row(kind, width));
  }

  // Searching again along the one best tree costs less than keeping back-pointers.
  int BestSplit(Span span) {
    if (single_root_ && span.kind == kArcToRight && span.left == 0) return 0;
    const Splits splits = SplitsOf(span.kind, span.width);
    float highest = splits.Score(span.left, 0);
    int best = 0;
    for (int split = 1; split < span.width; ++split) {
      const float score = splits.Score(span.left, split);
      best += (split - best) * int{score > highest};
      highest = std::max(highest, score);
    }
    return best;
  }

  void ReadHeads(std::vector<int>& heads) {
    heads.assign(length_ + 1, kNoHead);
    agenda_.assign(1, {kCompleteToRight, 0, length_});
    while (!agenda_.empty()) {
      const Span span = agenda_.back();
      agenda_.pop_back();
      if (span.kind == kArcToRight) heads[span.left + span.width] = span.left;
      if (span.kind == kArcToLeft) heads[span.left] = span.left + span.width;
      for (const Span part : PartsOf(span, BestSplit(span))) {
        if (part.width > 0) agenda_.push_back(part);
      }
    }
  }

  int length_ = 0;
  int stride_ = 0;
  bool single_root_ = true;
  std::vector<float> chart_;  // By width, then kind, then left end.
  std::vector<Span> agenda_;
};

}  // namespace

std::unique_ptr<Decoder> NewEisnerDecoder() { return std::make_unique<Eisner>(); }

}  // namespace arcwise
