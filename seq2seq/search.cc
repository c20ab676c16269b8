#include "seq2seq/search.h"
#include "base/best_few.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace arcwise::nn {
namespace {

struct Path {
  SequenceTree tree;
  int sentence;
  float score = 0;  // A log-probability, if there is a beam.
};

struct Extension {
  float score;
  int path;
  int symbol;
};

float LogSumExp(std::span<const float> scores) {
  const float highest = std::ranges::max(scores);
  float sum = 0;
  for (const float score : scores) sum += std::exp(score - highest);
  return highest + std::log(sum);
}

// The best ways to go on from the paths of one sentence, which start at the row `first`.
std::vector<Extension> BestExtensions(std::span<const Path> paths, int first, ConstFloats scores,
                                      int beam, bool constrains) {
  std::vector<Extension> best;
  for (const auto& [i, path] : std::views::enumerate(paths)) {
    const int row = first + static_cast<int>(i);
    const float base = beam > 1 ? path.score - LogSumExp(scores[row]) : 0;
    for (int symbol = 0; symbol < scores.columns; ++symbol) {
      const float score = base + scores[row][symbol];
      if (std::ssize(best) == beam && !(score > best.back().score)) continue;
      if (!constrains || path.tree.Allows(symbol)) AddToBestFew({score, row, symbol}, beam, best);
    }
  }
  return best;
}

}  // namespace

std::vector<SequenceTree> FindSequences(SymbolDecoder::Paths& paths, const Symbols& symbols,
                                        std::span<const int> lengths, int beam, bool constrains) {
  std::vector<Path> live;
  for (const auto& [i, length] : std::views::enumerate(lengths))
    live.push_back({{symbols, length}, static_cast<int>(i)});
  std::vector<Path> ended = live;
  for (Path& path : ended) path.score = -std::numeric_limits<float>::infinity();
  auto parents =
      std::views::iota(0, static_cast<int>(live.size())) | std::ranges::to<std::vector>();
  std::vector<int> fed(live.size(), Symbols::kEnd);

  while (!live.empty()) {
    const ConstFloats scores = paths.Step(parents, fed);
    std::vector<Path> next;
    parents.clear();
    fed.clear();
    for (size_t first = 0, end = 0; first < live.size(); first = end) {
      const int sentence = live[first].sentence;
      while (end < live.size() && live[end].sentence == sentence) ++end;
      for (const auto [score, row, symbol] :
           BestExtensions(std::span(live).subspan(first, end - first), static_cast<int>(first),
                          scores, beam, constrains)) {
        if (score < ended[sentence].score) break;  // No path's score ever rises.
        Path path = {beam == 1 ? std::move(live[row].tree) : live[row].tree, sentence, score};
        path.tree.Add(symbol);
        if (symbol == Symbols::kEnd ||
            (!constrains && std::ssize(path.tree.sequence()) > 3L * lengths[sentence])) {
          ended[sentence] = std::move(path);
          continue;
        }
        next.push_back(std::move(path));
        parents.push_back(row);
        fed.push_back(symbol);
      }
    }
    live = std::move(next);
  }
  return ended | std::views::transform(&Path::tree) | std::views::as_rvalue |
         std::ranges::to<std::vector>();
}

}  // namespace arcwise::nn
