#include "graph/second_order.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "conll/sentence.h"

namespace arcwise {
namespace {

constexpr float kImpossible = -std::numeric_limits<float>::infinity();
constexpr Candidates::PerHead kNothing = {};

// Raises `best` to `scores` + `bonus` wherever that is higher.
void KeepBest(const Candidates::PerHead& scores, float bonus, Candidates::PerHead& best) {
  for (int i = 0; i < Candidates::kHeadsPerWord; ++i)
    best[i] = std::max(best[i], scores[i] + bonus);
}

// The word next to `head` on the side of `end`.
int StepToward(int head, int end) { return head + (end > head ? 1 : -1); }

}  // namespace

void SecondOrderDecoder::Decode(const Candidates& candidates, bool single_root,
                                std::vector<int>& heads) {
  candidates_ = &candidates;
  single_root_ = single_root;
  const int length = candidates.length();
  size_ = length + 1;
  complete_.resize(size_ * size_);
  incomplete_.resize(candidates.arcs().size());
  for (int word = 0; word <= length; ++word) Complete(word, word) = kNothing;
  for (int width = 1; width <= length; ++width) {
    for (int left = 0, right = width; right <= length; ++left, ++right) {
      FillSpans(left, right);
      if (left > 0) FillSpans(right, left);
    }
  }

  heads.assign(size_, kNoHead);
  agenda_.assign(1, {0, length, 0});
  while (!agenda_.empty()) {
    const Span span = agenda_.back();
    agenda_.pop_back();
    if (span.head != span.end) ReadSpan(span, heads);
  }
}

// The subtrees of an arc's dependent as far as `end`.
inline float SecondOrderDecoder::Below(int arc, int end) {
  const Candidates::Arc& above = candidates_->arcs()[arc];
  return Complete(above.dependent, end)[above.choice];
}

// The best way for two neighbouring siblings to share the words between them: its score, and where
// the share of the inner one ends.
inline std::pair<float, int> SecondOrderDecoder::Between(int sibling, int arc) {
  const int inner = candidates_->arcs()[sibling].dependent;
  const int outer = candidates_->arcs()[arc].dependent;
  const int step = outer > inner ? 1 : -1;
  std::pair<float, int> best = {kImpossible, inner};
  for (int end = inner; end != outer; end += step) {
    const float score = Below(sibling, end) + Below(arc, end + step);
    if (score > best.first) best = {score, end};
  }
  return best;
}

// Calls visit(sibling, scores, bonus) with each way to fill the inside of an arc.
template <typename Visit>
void SecondOrderDecoder::ForEachSibling(int arc, Visit visit) {
  const Candidates::Arc& own = candidates_->arcs()[arc];
  const float alone = Below(arc, StepToward(own.head, own.dependent));
  visit(Candidates::kNoSibling, kNothing,
        alone + candidates_->WithSibling(arc, Candidates::kNoSibling));
  if (own.head == 0 && single_root_) return;
  for (int sibling = arc - own.inner; sibling < arc; ++sibling) {
    visit(sibling, incomplete_[sibling],
          Between(sibling, arc).first + candidates_->WithSibling(arc, sibling));
  }
}

// Calls visit(arc, scores, bonus) with each way to make a complete span.
template <typename Visit>
void SecondOrderDecoder::ForEachOutermostArc(int head, int end, Visit visit) {
  const auto [first, last] = candidates_->ArcsToward(head, end);
  for (int arc = first; arc < last; ++arc) {
    if (std::abs(candidates_->arcs()[arc].dependent - head) > std::abs(end - head)) break;
    visit(arc, incomplete_[arc], Below(arc, end));
  }
}

void SecondOrderDecoder::FillSpans(int head, int end) {
  PerHead complete;
  complete.fill(kImpossible);
  ForEachOutermostArc(head, end, [&](int arc, const PerHead& scores, float bonus) {
    const Candidates::Arc& own = candidates_->arcs()[arc];
    if (own.dependent == end) {
      // The arc is as long as the span, so this is the first time that it can be scored.
      PerHead& inside = incomplete_[arc];
      inside.fill(kImpossible);
      ForEachSibling(arc,
                     [&](int, const PerHead& rest, float more) { KeepBest(rest, more, inside); });
      for (int i = 0; i < Candidates::kHeadsPerWord; ++i)
        inside[i] += own.score + own.with_grandparent[i];
    }
    KeepBest(scores, bonus, complete);
  });
  Complete(head, end) = complete;
}

// Reads the dependents of one head on one side, from the outside in.
void SecondOrderDecoder::ReadSpan(Span span, std::vector<int>& heads) {
  int best = Candidates::kNoSibling;
  float best_score = kImpossible;
  const auto keep_best = [&](int option, const PerHead& scores, float bonus) {
    if (scores[span.choice] + bonus <= best_score) return;
    best = option;
    best_score = scores[span.choice] + bonus;
  };
  ForEachOutermostArc(span.head, span.end, keep_best);

  const int step = span.end > span.head ? 1 : -1;
  for (int outer_end = span.end; best != Candidates::kNoSibling;) {
    const int arc = best;
    const Candidates::Arc& own = candidates_->arcs()[arc];
    heads[own.dependent] = own.head;
    agenda_.push_back({own.dependent, outer_end, own.choice});
    best = Candidates::kNoSibling;
    best_score = kImpossible;
    ForEachSibling(arc, keep_best);
    outer_end = best == Candidates::kNoSibling ? span.head : Between(best, arc).second;
    agenda_.push_back({own.dependent, outer_end + step, own.choice});
  }
}

}  // namespace arcwise
