#ifndef ARCWISE_DEPENDENCY_DECODING_DECODER_H_
#define ARCWISE_DEPENDENCY_DECODING_DECODER_H_

#include <algorithm>
#include <cstddef>
#include <mdspan>
#include <memory>
#include <string_view>
#include <vector>

namespace arcwise {

// A score for each arc over the root, at 0, and the words 1 to length().
class ArcScores {
 public:
  // An arc that scores this is in a tree only where no other will do, and is nobody's rival.
  static constexpr float kDropped = -1e5;

  // Leaves the scores unset. Those of loops and of arcs into the root are never read.
  void Reset(int length) {
    size_ = length + 1;
    scores_.resize(size_ * size_);
  }

  void Fill(float score) { std::ranges::fill(scores_, score); }

  int length() const { return static_cast<int>(size_) - 1; }

  // The scores of one dependent lie side by side.
  auto& operator[](this auto& self, int head, int dependent) {
    return std::mdspan(self.scores_.data(), self.size_, self.size_)[dependent, head];
  }

 private:
  size_t size_ = 0;
  std::vector<float> scores_;
};

// Finds the tree with the highest sum of arc scores. It keeps its workspace between calls, and does
// not recurse.
class Decoder {
 public:
  virtual ~Decoder() = default;

  // The scores are finite, and there is at least one word. `heads` is indexed as in Tree.
  virtual void Decode(const ArcScores& scores, bool single_root, std::vector<int>& heads) = 0;
};

// The best projective tree (Eisner 1996). O(n^3).
std::unique_ptr<Decoder> NewEisnerDecoder();

// The best tree of any shape (Chu & Liu 1965; Edmonds 1967), by Tarjan's O(n^2) method.
std::unique_ptr<Decoder> NewChuLiuEdmondsDecoder();

// The maximum spanning tree of the undirected graph whose edge i < j scores (i, j), directed away
// from the root. Ties fall as in Kruskal's algorithm over a stable sort of the edges. O(n^2).
std::unique_ptr<Decoder> NewSpanningTreeDecoder();

enum class Decoding { kUndirected, kEisner, kChuLiuEdmonds };
std::unique_ptr<Decoder> NewDecoder(Decoding decoding);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_DECODING_DECODER_H_
