#include <algorithm>
#include <limits>

#include "conll/sentence.h"
#include "dependency/decoding/decoder.h"

namespace arcwise {
namespace {

// A span runs from its head to its end, on either side. A complete span holds the head's subtrees
// up to the end. An incomplete one has an arc from the head to the end, whose far side is missing.
class Eisner final : public Decoder {
 public:
  void Decode(const ArcScores& scores, bool single_root, std::vector<int>& heads) override {
    const int length = scores.length();
    size_ = length + 1;
    single_root_ = single_root;
    for (auto* chart : {&complete_, &complete_by_end_, &incomplete_})
      chart->assign(size_ * size_, 0);

    for (int width = 1; width <= length; ++width) {
      for (int left = 0, right = width; right <= length; ++left, ++right) {
        const float inside = InsideArc(left, right).Best();
        incomplete_[At(left, right)] = inside + scores[left, right];
        FillComplete(left, right);
        if (left == 0) continue;
        incomplete_[At(right, left)] = inside + scores[right, left];
        FillComplete(right, left);
      }
    }
    ReadHeads(length, heads);
  }

 private:
  // The ways to make a span of two smaller ones: first[k] + second[k] for k from `begin` to `end`.
  struct Splits {
    const float* first;
    const float* second;
    int begin;
    int end;

    float Best() const {
      float best = -std::numeric_limits<float>::infinity();
      for (int k = begin; k < end; ++k) best = std::max(best, first[k] + second[k]);
      return best;
    }

    // Searching again along the one best tree costs less than keeping back-pointers.
    int BestSplit() const {
      int best = begin;
      for (int k = begin + 1; k < end; ++k) {
        if (first[k] + second[k] > first[best] + second[best]) best = k;
      }
      return best;
    }
  };

  struct Span {
    int head;
    int end;
    bool is_complete;
  };

  size_t At(int row, int column) const { return row * size_ + column; }

  // Under an arc, the left word's span ends at k and the right word's at k + 1.
  Splits InsideArc(int left, int right) const {
    const int end = left == 0 && single_root_ ? 1 : right;
    return {&complete_[At(left, 0)], &complete_[At(right, 1)], left, end};
  }

  // The head's outermost dependent is k.
  Splits Completion(int head, int end) const {
    return {&incomplete_[At(head, 0)], &complete_by_end_[At(end, 0)], head < end ? head + 1 : end,
            head < end ? end + 1 : head};
  }

  void FillComplete(int head, int end) {
    complete_[At(head, end)] = complete_by_end_[At(end, head)] = Completion(head, end).Best();
  }

  void ReadHeads(int length, std::vector<int>& heads) {
    heads.assign(length + 1, kNoHead);
    agenda_.assign(1, {0, length, true});
    while (!agenda_.empty()) {
      const auto [head, end, is_complete] = agenda_.back();
      agenda_.pop_back();
      if (head == end) continue;
      if (is_complete) {
        const int dependent = Completion(head, end).BestSplit();
        agenda_.push_back({head, dependent, false});
        agenda_.push_back({dependent, end, true});
      } else {
        heads[end] = head;
        const auto [left, right] = std::minmax(head, end);
        const int split = InsideArc(left, right).BestSplit();
        agenda_.push_back({left, split, true});
        agenda_.push_back({right, split + 1, true});
      }
    }
  }

  size_t size_ = 0;
  bool single_root_ = true;
  std::vector<float> complete_;         // By head, then end.
  std::vector<float> complete_by_end_;  // The same transposed, so that every search reads a row.
  std::vector<float> incomplete_;       // By head, then end.
  std::vector<Span> agenda_;
};

}  // namespace

std::unique_ptr<Decoder> NewEisnerDecoder() { return std::make_unique<Eisner>(); }

}  // namespace arcwise
