#include <algorithm>

#include "conll/sentence.h"
#include "dependency/decoding/decoder.h"

namespace arcwise {
namespace {

// Prim's algorithm. Kruskal's tie-breaking orders all edges strictly, and under a strict order
// there is just one best tree, so both find it. Growing it from the root directs it as well.
class SpanningTree final : public Decoder {
 public:
  void Decode(const ArcScores& scores, bool single_root, std::vector<int>& heads) override {
    heads.assign(scores.length() + 1, kNoHead);
    frontier_.clear();
    for (int word = 1; word <= scores.length(); ++word)
      frontier_.push_back(EdgeTo(word, 0, scores));

    auto best = std::min_element(frontier_.begin(), frontier_.end(), IsBetter);
    for (bool closes_root = single_root; !frontier_.empty(); closes_root = false) {
      const int joined = best->outside;
      heads[joined] = best->inside;
      *best = frontier_.back();
      frontier_.pop_back();
      best = frontier_.begin();
      for (auto edge = frontier_.begin(); edge != frontier_.end(); ++edge) {
        const Edge offer = EdgeTo(edge->outside, joined, scores);
        if (closes_root || IsBetter(offer, *edge)) *edge = offer;
        if (IsBetter(*edge, *best)) best = edge;
      }
    }
  }

 private:
  // The best edge from the tree so far to one word outside it.
  struct Edge {
    float score;
    int rank;  // In the list of edges by (i, j).
    int inside;
    int outside;
  };

  static Edge EdgeTo(int outside, int inside, const ArcScores& scores) {
    const auto [i, j] = std::minmax(inside, outside);
    return {scores[i, j], i * (scores.length() + 1) + j, inside, outside};
  }

  static bool IsBetter(const Edge& a, const Edge& b) {
    return a.score > b.score || (a.score == b.score && a.rank < b.rank);
  }

  std::vector<Edge> frontier_;
};

}  // namespace

std::unique_ptr<Decoder> NewSpanningTreeDecoder() { return std::make_unique<SpanningTree>(); }

}  // namespace arcwise
