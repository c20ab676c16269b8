#include "tagging/viterbi.h"

#include <array>

namespace arcwise {
namespace {

constexpr std::array<Lattice::Node, 1> kBoundaryColumn = {{{Lattice::kBoundary, 0}}};

}  // namespace

void Lattice::Start() {
  nodes_.clear();
  starts_.assign(1, 0);
  AddWord(kBoundaryColumn);
}

void Lattice::AddWord(std::span<const Node> nodes) {
  nodes_.insert(nodes_.end(), nodes.begin(), nodes.end());
  starts_.push_back(static_cast<int>(nodes_.size()));
}

void Lattice::Finish() { AddWord(kBoundaryColumn); }

std::span<const int> Viterbi::BestTags(const Lattice& lattice, std::span<const float> edge_scores) {
  paths_.assign(1, {0, Lattice::kBoundary, 0});
  auto edge_score = edge_scores.begin();
  for (int column = 1; column < lattice.columns(); ++column) {
    const int end = static_cast<int>(paths_.size());
    const int first = end - static_cast<int>(lattice[column - 1].size());
    for (const Lattice::Node& node : lattice[column]) {
      Path best = {};
      for (int previous = first; previous < end; ++previous) {
        const double score = paths_[previous].score + *edge_score++ + node.score;
        if (previous == first || score > best.score) best = {score, node.tag, previous};
      }
      paths_.push_back(best);
    }
  }
  tags_.resize(lattice.columns() - 2);
  const Path* path = &paths_.back();
  for (auto tag = tags_.rbegin(); tag != tags_.rend(); ++tag) {
    path = &paths_[path->previous];
    *tag = path->tag;
  }
  return tags_;
}

}  // namespace arcwise
